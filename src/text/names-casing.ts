import { FUNCTION_WORDS, OPENERS } from "./names-openers.ts";
import { fold, type Word, wordSet } from "./words.ts";

/** Whether a lower-case word is ordinary vocabulary. */
export type IsCommon = (lowerCaseWord: string) => boolean;

/** The words that Title Case leaves in lower case. */
const MINOR_WORDS = wordSet("a an the and but or nor for of in on at to by with from into as vs");
/** Function words that names often hold. */
const ALSO_IN_NAMES = /^(?:A|I|May|Will|The|One|\p{Lu}+)$/u;

/**
 * How a sentence uses capitals. In doubt the answer is "sentence": to take "Central Park" for a heading would put
 * a name at risk, while the opposite mistake only leaves a heading as it is.
 */
export function casingOf(text: string, words: readonly Word[], isCommon?: IsCommon): "upper" | "title" | "sentence" {
  const isLower = (word: Word): boolean => !word.protected && /^\p{Ll}\P{Lu}*$/u.test(word.text);
  if (words.some((word) => isLower(word) && !MINOR_WORDS.has(word.text))) return "sentence";

  const prose = words.filter((word) => !word.protected && /^\p{LC}/u.test(word.text));
  if (!prose.some((word) => /\p{Ll}/u.test(word.text))) {
    const couldBeAcronyms = prose.length < 3 && !prose.some((word) => FUNCTION_WORDS.has(fold(word.text)));
    return couldBeAcronyms ? "sentence" : "upper";
  }

  const inner = prose.slice(1).filter((word) => !isLower(word) && !ALSO_IN_NAMES.test(word.text));
  const folded = inner.map((word) => fold(word.text));
  if (folded.some((word) => FUNCTION_WORDS.has(word) || OPENERS.has(word))) return "title";
  if (text.trimEnd().endsWith(".")) return "sentence";
  return (isCommon ? folded.filter((word) => isCommon(word)).length >= 3 : folded.length >= 5) ? "title" : "sentence";
}

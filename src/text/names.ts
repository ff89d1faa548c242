import { LEADING_ABBREVIATIONS } from "./abbreviations.ts";
import { FUNCTION_WORDS, OPENERS } from "./names-openers.ts";
import type { Span } from "./span.ts";
import { fold, type Word, wordSet } from "./words.ts";

/** Whether a lower-case word is ordinary vocabulary. */
export type IsCommon = (lowerCaseWord: string) => boolean;

const CAPITAL = /[\p{Lu}\p{Lt}]/u;
const FIRST_CAPITAL = /^[\p{Lu}\p{Lt}]/u;
const INNER_CAPITAL = /[\p{L}\p{N}]\p{Lu}/u;
const LOWER_CASE = /\p{Ll}/u;
const CLITIC = /['’](?:s|d|ll|re|ve|m)$/i;
/** What comes between two words when the second is expected to have a capital. */
const OPENING = /[.!?…:|•]|\n\s*[-*+>#\n]|[“‘«"'([][*_]*$/;
const NEVER_NAMES = wordSet("i ok");
// March and May are left out: at the start of a sentence they are as likely to be verbs.
const CALENDAR = wordSet(`monday tuesday wednesday thursday friday saturday sunday
  january february april june july august september october november december`);

const bareOf = (word: Word): string => word.text.replace(CLITIC, "");
const isFunctionWord = (folded: string): boolean => FUNCTION_WORDS.has(folded) || folded.endsWith("n't");

/** Shouted text and Title Case headings have capitals that say nothing about names. */
function casingOf(text: string, words: readonly Word[]): "upper" | "title" | "sentence" {
  const prose = words.filter((word) => !word.protected && /^\p{LC}/u.test(word.text));
  if (prose.length > 1 && !prose.some((word) => LOWER_CASE.test(word.text))) return "upper";
  if (prose.some((word) => !CAPITAL.test(word.text) && !FUNCTION_WORDS.has(word.text))) return "sentence";
  const inner = prose.slice(1).filter((word) => CAPITAL.test(word.text) && bareOf(word) !== "I");
  if (
    inner.some(
      (word) =>
        word.text.length > 1 && isFunctionWord(fold(word.text)) && !/^(?:May|Will|The|\p{Lu}+)$/u.test(word.text),
    )
  )
    return "title";
  // "Maria is in New York" also has nothing but function words in lower case, though not the ones that titles have.
  const onlyMinor = prose.every((word) => CAPITAL.test(word.text) || MINOR_WORDS.has(word.text));
  return onlyMinor && inner.length >= 2 && !/[.?!]["'”’)]?$/.test(text.trimEnd()) && !OPENERS.has(fold(prose[0]!.text))
    ? "title"
    : "sentence";
}
const MINOR_WORDS = wordSet("a an the and but or nor for of in on at to by with from as vs");

function opensSentence(text: string, word: Word, previous: Word | undefined): boolean {
  if (!previous) return true;
  const gap = text.slice(Math.max(previous.end, word.start - 20), word.start);
  if (gap === " ") return false;
  const abbreviated = LEADING_ABBREVIATIONS.has(fold(previous.text)) || /^\p{Lu}$/u.test(previous.text);
  return !(abbreviated && /^\.\s?$/.test(gap)) && OPENING.test(gap);
}

const adjacent = (text: string, a: Span, b: Span): boolean => b.start === a.end + 1 && /[ \u00a0]/.test(text[a.end]!);

/**
 * The names in a sentence: words with an unexpected capital, joined where adjacent, without a possessive.
 * Where a capital is expected anyway, a word is a name if it opens a longer one or `isCommon` does not know it.
 */
export function findNames(text: string, words: readonly Word[], isCommon?: IsCommon): Span[] {
  const casing = casingOf(text, words);
  const isName = (word: Word, index: number): boolean => {
    if (word.protected || !CAPITAL.test(word.text) || /^\d/.test(word.text)) return false;
    const bare = bareOf(word);
    const folded = fold(bare);
    const previous = words[index - 1];
    if (NEVER_NAMES.has(folded) || (/^[ap]m$/.test(folded) && /\d$/.test(previous?.text ?? ""))) return false;
    if (CALENDAR.has(folded) || (casing !== "upper" && INNER_CAPITAL.test(bare)) || !FIRST_CAPITAL.test(bare))
      return true;
    if (casing === "sentence" && !opensSentence(text, word, previous)) return true;
    if (casing === "sentence" && bare.length === 1 && text[word.end] === ".") return true;
    if (isFunctionWord(folded) || OPENERS.has(folded)) return false;
    if (casing === "sentence" && opensLongerName(text, word, words[index + 1])) return true;
    return isCommon !== undefined && !folded.split("-").every((part) => isCommon(part));
  };

  const names: Span[] = [];
  for (const word of words.filter(isName)) {
    const last = names.at(-1);
    const end = word.start + bareOf(word).length;
    if (last && adjacent(text, last, word)) last.end = end;
    else names.push({ start: word.start, end });
  }
  return names;
}

function opensLongerName(text: string, word: Word, next: Word | undefined): boolean {
  if (!next || next.protected || !FIRST_CAPITAL.test(next.text)) return false;
  if (LEADING_ABBREVIATIONS.has(fold(word.text))) return true;
  const folded = fold(bareOf(next));
  return adjacent(text, word, next) && !NEVER_NAMES.has(folded) && !CALENDAR.has(folded);
}

import { ENGLISH_WORDS, FOREIGN_WORDS, isShared } from "./english-words.ts";
import type { Tokenizer } from "./tokenizer.ts";
import { fold } from "./words.ts";

/** Chinese, Japanese and Thai have no spaces, so a run of letters counts as a word for each this many. */
const LETTERS_A_WORD = 4;
/** The fewest unknown words that show a language for which there is no list. */
const FEWEST_UNKNOWN = 4;
const ENGLISH_ENDING = /...(?:ed|ly|ize|ness|ous|ful|ity)$/;

/** What one word says: above 0 for English, below for another language. */
function weigh(word: string, isFirst: boolean): number {
  const folded = fold(word);
  // A Greek letter alone is a symbol.
  if (/\p{L}/u.test(word) && !/^\p{Script=Greek}$/u.test(word) && !/\p{Script=Latin}/u.test(word)) {
    return /[\p{Script=Han}\p{Script=Hiragana}\p{Script=Thai}]/u.test(word)
      ? -Math.ceil(word.length / LETTERS_A_WORD)
      : -1;
  }
  if (isShared(folded)) return 0.5;
  if (ENGLISH_WORDS.has(folded) || /'(?:s|t|m|d|re|ve|ll)$/.test(folded)) return 2;
  // A capital makes a name, which says nothing: "Los Angeles", "Łódź".
  if (word !== folded && !(isFirst && !/.\p{Lu}/u.test(word)) && !word.includes("’")) return 0;
  if (FOREIGN_WORDS.has(folded)) return -1;
  return /.[^ -~]|[^ -~].|^(?:[dlj]|qu)'/.test(folded) ? -0.5 : 0;
}

/** Whether the words of a sentence are English; undefined if they do not show, as in many headings. */
export function isEnglish(all: readonly string[], tokenizer: Tokenizer): boolean | undefined {
  // A word counts once, however often a name repeats it.
  const words = [...new Set(all)];
  const weights = words.map((word, i) => weigh(word, i === 0));
  const total = weights.reduce((a, b) => a + b, 0);
  if (total >= 2) return true;
  if (total <= -2) return false;
  if (weights.includes(2)) return total > -1;
  // With so few signs, the other words decide: the vocabulary has ordinary English ones whole.
  const plain = words.filter((word, i) => (weights[i] === 0 || weights[i] === -0.5) && /^\p{Ll}{3,}$/u.test(word));
  const isKnown = (word: string) =>
    ENGLISH_ENDING.test(word) || (tokenizer.spells(word) && tokenizer.encode(word.replace(/s$/, "")).ids.length === 2);
  const known = plain.filter(isKnown).length;
  const unknown = plain.length - known;
  if (weights.some((weight) => weight <= -1) && unknown >= known) return false;
  if (unknown >= FEWEST_UNKNOWN && known === 0 && total <= 0) return false;
  return total > 0 ? true : undefined;
}

import { TITLES } from "./abbreviations.ts";
import { casingOf, type IsCommon } from "./names-casing.ts";
import { FUNCTION_WORDS, OPENERS } from "./names-openers.ts";
import type { Span } from "./span.ts";
import { fold, type Word, wordSet } from "./words.ts";

const CAPITAL = /[\p{Lu}\p{Lt}]/u;
const FIRST_CAPITAL = /^[\p{Lu}\p{Lt}]/u;
const INNER_CAPITAL = /[\p{L}\p{N}]\p{Lu}/u;
const CLITIC = /['’](?:s|d|ll|re|ve|m)$/i;
/** What comes between two words when the second is expected to have a capital. */
const OPENING = /[.!?…:|•]|\n[ \t\r]{0,8}[-*+>#\n]|[“‘«"'][*_]{0,3}$/;
/** How words for jobs and roles end: "Singer Teo Malakai". */
const ROLE = /(?:er|or|ist|ian|ant|ent|man)$/;

const NEVER_NAMES = wordSet("i ok tv tvs id ids pc pcs atm atms cv cvs");
// March and May are left out: at the start of a sentence they are as likely to be verbs.
const CALENDAR = wordSet(`monday tuesday wednesday thursday friday saturday sunday
  january february april june july august september october november december`);

const bareOf = (word: Word): string => word.text.replace(CLITIC, "");
const isInitial = (word: Word): boolean => /^\p{Lu}$/u.test(word.text) && word.text !== "I";

/** Whether two words could be one name: "New York", "Dr. Okafor", "U.K". */
function adjacent(text: string, first: Word, second: Word): boolean {
  const gap = text.slice(first.end, second.start);
  if (gap === " " || gap === "\u00a0") return !CLITIC.test(first.text);
  return /^\.\s?$/.test(gap) && (isInitial(first) || TITLES.has(fold(first.text)));
}

const expectsCapital = (text: string, word: Word, previous: Word | undefined): boolean =>
  !previous || (OPENING.test(text.slice(previous.end, word.start)) && !adjacent(text, previous, word));

/** Whether the word after `word` would carry on a name that `word` began. */
function runsOn(text: string, word: Word, next: Word | undefined): next is Word {
  if (!next || next.protected || !FIRST_CAPITAL.test(next.text) || !adjacent(text, word, next)) return false;
  const folded = fold(bareOf(next));
  return !NEVER_NAMES.has(folded) && !CALENDAR.has(folded);
}

/** For a word whose capital says nothing, because it opens a sentence. */
function opensName(text: string, [word, second, third]: readonly Word[], isCommon?: IsCommon): boolean {
  if (!word || !runsOn(text, word, second)) return false;
  const folded = fold(word.text);
  if (isInitial(word) && text[word.end] === ".") return true;
  if (isOrdinary(folded)) return false;
  return !(ROLE.test(folded) && isCommon?.(folded) && runsOn(text, second, third));
}

const isOrdinary = (folded: string): boolean =>
  FUNCTION_WORDS.has(folded) || OPENERS.has(folded) || folded.endsWith("n't");

/**
 * The names in a sentence: words with an unexpected capital, joined where adjacent, without a possessive.
 * Where a capital is expected anyway, a word is a name if it opens a longer one or `isCommon` does not know it.
 */
export function findNames(text: string, words: readonly Word[], isCommon?: IsCommon): Span[] {
  const casing = casingOf(text, words, isCommon);
  const isName = (word: Word, index: number): boolean => {
    if (word.protected || !CAPITAL.test(word.text) || /^\d/.test(word.text)) return false;
    const bare = bareOf(word);
    const folded = fold(bare);
    const previous = words[index - 1];
    if (NEVER_NAMES.has(folded) || (/^[ap]m$/.test(folded) && /^\d/.test(previous?.text ?? ""))) return false;
    if (CALENDAR.has(folded) || !FIRST_CAPITAL.test(bare)) return true;
    if (casing !== "upper" && INNER_CAPITAL.test(bare)) return true;
    if (casing === "sentence") {
      if (!expectsCapital(text, word, previous)) return true;
      if (opensName(text, words.slice(index, index + 3), isCommon)) return true;
    }
    return isCommon !== undefined && !isOrdinary(folded) && !folded.split("-").every((part) => isCommon(part));
  };

  const names: Span[] = [];
  let last: Word | undefined;
  for (const word of words.filter(isName)) {
    const end = word.start + bareOf(word).length;
    if (last && adjacent(text, last, word)) names.at(-1)!.end = end;
    else names.push({ start: word.start, end });
    last = word;
  }
  return names;
}

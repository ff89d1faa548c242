import { ABBREVIATIONS_BEFORE_NUMBERS, CONNECTIVES, FINAL_ABBREVIATIONS, TITLES } from "./abbreviations.ts";
import { FUNCTION_WORDS, OPENERS } from "./names-openers.ts";
import { OPAQUE } from "./sentences-mask.ts";
import { fold } from "./words.ts";

/** Final punctuation, and whatever closes with it: quotes, brackets, emphasis, a tag or a footnote. */
const STOP = new RegExp(`([.!?…。！？؟।]+)((?:["'”’»」』）)\\]*_${OPAQUE}]|\\[\\d{1,3}\\])*)`, "g");
/** How much context decides whether a stop ends a sentence. */
const REACH = 40;

const LAST_TOKEN = /(?<![\p{L}\p{N}'’.])\p{L}+(?:\.\p{L}+)*$/u;
const INITIALS = /^(?:\p{L}|\p{L}{1,2}(?:\.\p{L}{1,2})+)$/u;
const FIRST_WORD = /^[\s"'“‘([*_]*(\p{Lu}\p{Ll}*)(?![\p{L}\p{N}.-])/u;
const SPEECH_TAG = /^\s+(?:\p{Lu}[\p{L}.]* ){1,3}(?:said|says|asked|asks|replied|shouted|cried|whispered|added)[.,]/u;

/** Whether text begins with a word that has its capital only because a sentence starts there. */
export function opensSentence(text: string): boolean {
  const word = fold(FIRST_WORD.exec(text)?.[1] ?? "");
  return (FUNCTION_WORDS.has(word) || OPENERS.has(word)) && !/^(?:i|may|will)$/.test(word);
}

function fullStopEnds(before: string, after: string): boolean {
  if (before.endsWith(". ") || after.startsWith(" .")) return false;
  const token = LAST_TOKEN.exec(before)?.[0] ?? "";
  const folded = fold(token);
  // In capitals, "CA" and "IE" are names.
  if (CONNECTIVES.has(folded)) return /^\p{Lu}+$/u.test(token) && opensSentence(after);
  if (ABBREVIATIONS_BEFORE_NUMBERS.has(folded)) return !/^\s+\d/.test(after);
  if (FINAL_ABBREVIATIONS.has(folded)) return opensSentence(after);
  // In lower case, "rep." and "ms." are not titles.
  if (TITLES.has(folded)) return token === folded && opensSentence(after);
  return token === "I" || !INITIALS.test(token) || opensSentence(after);
}

/** The offsets in a masked paragraph at which sentences end, but for the last. */
export function findEnds(paragraph: string): number[] {
  // Only in text typed without capitals, or on a new line, can a sentence begin in lower case.
  const casual = /^\p{Ll}/u.test(paragraph);
  const ends: number[] = [];
  for (const { 0: whole, 1: stop = "", 2: closers = "", index } of paragraph.matchAll(STOP)) {
    const end = index + whole.length;
    const after = paragraph.slice(end, end + REACH);
    if (!/[。！？]/.test(stop)) {
      if (!/^\s/.test(after) || /(?:\.\.|…)$/.test(stop)) continue;
      const lowerCaseNext = /^\s+[("'“‘]?\p{Ll}+(?!\p{L})/u.test(after);
      if (lowerCaseNext && (closers !== "" || !(casual || /^ *[\r\n]/.test(after)))) continue;
      if (closers !== "" && SPEECH_TAG.test(after)) continue;
      if (stop === "." && !fullStopEnds(paragraph.slice(Math.max(0, index - REACH), index), after)) continue;
    }
    ends.push(end);
  }
  return ends;
}

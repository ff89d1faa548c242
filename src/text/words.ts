import { findProtected } from "./protected.ts";
import type { Span } from "./span.ts";

export type Word = Span & { text: string; protected: boolean };

// The invisible joiners and the soft hyphen are part of a word's spelling in Persian, Hindi and typeset text.
const WORD =
  /[\p{L}\p{N}][\p{L}\p{N}\p{M}]*(?:(?:['’‐‑\u00ad-]|\u200c|\u200d|(?<=\p{Nd})[.,:/](?=\p{Nd}))[\p{L}\p{N}][\p{L}\p{N}\p{M}]*)*/gu;

/** Runs of letters and digits with any inner apostrophes, hyphens or number separators; a protected span is one word. */
export function findWords(text: string): Word[] {
  const words: Word[] = [];
  let from = 0;
  const addProseUpTo = (to: number): void => {
    for (const { 0: word, index } of text.slice(from, to).matchAll(WORD)) {
      words.push({ start: from + index, end: from + index + word.length, text: word, protected: false });
    }
  };
  for (const { start, end } of findProtected(text)) {
    addProseUpTo(start);
    words.push({ start, end, text: text.slice(start, end), protected: true });
    from = end;
  }
  addProseUpTo(text.length);
  return words;
}

/** The form in which words are compared: lower case, with straight apostrophes. */
export function fold(word: string): string {
  const lower = word.toLowerCase();
  return lower.includes("’") ? lower.replaceAll("’", "'") : lower;
}

/** A word list, written as words between white space. */
export const wordSet = (list: string): ReadonlySet<string> => new Set(list.trim().split(/\s+/));

/** A word list of comma-separated groups, as a map from each word to the first of its group. */
export const wordGroups = (list: string): ReadonlyMap<string, string> =>
  new Map(
    list.split(",").flatMap((group) => {
      const members = group.trim().split(/\s+/);
      return members.map((member) => [member, members[0]!] as const);
    }),
  );

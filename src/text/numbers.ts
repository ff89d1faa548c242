import { MULTIPLIERS, UNITS } from "./numbers-units.ts";
import type { Span } from "./span.ts";
import { fold, type Word } from "./words.ts";

const DIGIT = /\p{N}/u;
// After a word or a number, a hyphen is a range or a dash.
const PREFIX = /(?:(?<![^\s([=:])[-−+±])?(?:\p{Sc}[-−]?)?(?:(?<![^\s(\p{Sc}−+-])\.)?$/u;
const SIGN = /^(?:\s?[%‰]|\s?°(?:\s?[CF]\b)?|\s?\p{Sc}(?!\s?\p{N})|\+(?!\p{N}))/u;
const SPELLED_WITH_GAPS = /^\s?(?:[ap]\.m\b\.?|per cent\b|km\/h\b|m\/s\b)/i;
const NEXT_WORD = /^[ \u00a0\u202f]([A-Za-z]+)(?![\p{L}\p{N}_'’]|-\p{L})/u;
/** Longer than any sign or unit, so that each number costs a fixed amount of work. */
const REACH = 16;

function endOfAmount(text: string, end: number): number {
  let at = end;
  const ahead = (pattern: RegExp) => pattern.exec(text.slice(at, at + REACH));
  const takeWordOf = (list: ReadonlyMap<string, string>): void => {
    const next = ahead(NEXT_WORD);
    if (next && list.has(fold(next[1]!))) at += next[0].length;
  };
  takeWordOf(MULTIPLIERS);
  const sign = ahead(SIGN) ?? ahead(SPELLED_WITH_GAPS);
  if (sign) return at + sign[0].length;
  takeWordOf(UNITS);
  return at;
}

/** Words with digits, each with its signs and the multiplier or unit that directly follows: "-$3.5 million", "9 a.m." */
export function findNumbers(text: string, words: readonly Word[]): Span[] {
  const numbers: Span[] = [];
  for (const [index, word] of words.entries()) {
    if (word.protected || !DIGIT.test(word.text)) continue;
    const taken = Math.max(numbers.at(-1)?.end ?? 0, words[index - 1]?.end ?? 0);
    if (word.start < taken) continue;
    const prefix = PREFIX.exec(text.slice(Math.max(0, word.start - REACH), word.start))![0];
    const end = DIGIT.test(word.text.at(-1)!) ? endOfAmount(text, word.end) : word.end;
    const blocker = words.slice(index + 1, index + 5).find((next) => next.protected && next.start < end);
    numbers.push({ start: Math.max(taken, word.start - prefix.length), end: blocker ? word.end : end });
  }
  return numbers;
}

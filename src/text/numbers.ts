import { MULTIPLIERS, UNITS } from "./numbers-units.ts";
import type { Span } from "./span.ts";
import { fold, type Word } from "./words.ts";

// After a word or a number, a hyphen is a range or a dash, and a point is a full stop.
const PREFIX = /(?:(?<![^\s([=:])[-−–+±])?(?:\p{Sc}[-−]?)?(?:(?<![^\s(\p{Sc}−+-])\.)?$/u;
const SIGN = /^(?:\s?[%‰]|\s?°(?:\s?[CF]\b)?|\s?\p{Sc}(?!\s?\p{N})|\+(?!\p{N}))/u;
const UNIT_OF_TWO_WORDS = /^\s?(?:[ap]\.m\b\.?|per cent\b|km\/h\b|m\/s\b)/i;
const NEXT_WORD = /^\s([A-Za-z]+)(?![\p{L}\p{N}\p{M}_'’]|-[\p{L}\p{N}])/u;
/** Longer than any sign or unit, so that each number costs a fixed amount of work. */
const REACH = 16;

/** Where the multiplier, sign or unit that follows `words[index]` ends. */
export function endOfAmount(text: string, words: readonly Word[], index: number): number {
  let end = words[index]!.end;
  const limit = words.slice(index + 1, index + 5).find((word) => word.protected)?.start ?? text.length;
  const ahead = (pattern: RegExp) => pattern.exec(text.slice(end, Math.min(limit, end + REACH)));
  const lengthOfWordIn = (list: ReadonlyMap<string, string>): number => {
    const next = ahead(NEXT_WORD);
    return next && list.has(fold(next[1]!)) ? next[0].length : 0;
  };
  end += lengthOfWordIn(MULTIPLIERS);
  return end + ((ahead(SIGN) ?? ahead(UNIT_OF_TWO_WORDS))?.[0].length ?? lengthOfWordIn(UNITS));
}

/** Words with digits, each with its signs and the multiplier or unit that directly follows: "-$3.5 million", "9 a.m." */
export function findNumbers(text: string, words: readonly Word[]): Span[] {
  const numbers: Span[] = [];
  for (const [index, word] of words.entries()) {
    if (word.protected || !/\p{N}/u.test(word.text)) continue;
    const taken = Math.max(numbers.at(-1)?.end ?? 0, words[index - 1]?.end ?? 0);
    if (word.start < taken) continue;
    const prefix = PREFIX.exec(text.slice(Math.max(0, word.start - REACH), word.start))![0];
    const end = /\p{N}$/u.test(word.text) ? endOfAmount(text, words, index) : word.end;
    numbers.push({ start: Math.max(taken, word.start - prefix.length), end });
  }
  return numbers;
}

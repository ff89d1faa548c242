import type { Span } from "./span.ts";
import type { Word } from "./words.ts";

function patternOf(phrase: string): RegExp {
  const source = phrase
    .replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&")
    .replace(/\s+/g, "\\s+")
    .replace(/['‘’]/g, "['‘’]")
    .replace(/["“”]/g, '["“”]');
  return new RegExp(source, "giu");
}

/** The index of the first word that ends after `at`. The words are in order. */
export function firstEndingAfter(words: readonly Span[], at: number): number {
  let [low, high] = [0, words.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (words[middle]!.end > at) high = middle;
    else low = middle + 1;
  }
  return low;
}

/** The words, or other spans in order, that overlap a span. */
export function within<T extends Span>(words: readonly T[], { start, end }: Span): T[] {
  const first = firstEndingAfter(words, start);
  let last = first;
  while (last < words.length && words[last]!.start < end) last++;
  return words.slice(first, last);
}

/** Where a phrase occurs without cutting a word, ignoring case, the kind of white space and the style of quotes. */
export function findPhrase(phrase: string, text: string, words: readonly Word[]): Span[] {
  const cutsWord = (at: number) => (words[firstEndingAfter(words, at)]?.start ?? at) < at;
  const pattern = patternOf(phrase);
  const found: Span[] = [];
  for (let match = pattern.exec(text); match && match[0] !== ""; match = pattern.exec(text)) {
    const [start, end] = [match.index, pattern.lastIndex];
    if (!cutsWord(start) && !cutsWord(end)) found.push({ start, end });
    else pattern.lastIndex = start + String.fromCodePoint(text.codePointAt(start)!).length;
  }
  return found;
}

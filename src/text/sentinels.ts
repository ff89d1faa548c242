import { merge, overlaps, type Span } from "./span.ts";
import type { Shield, Tokenizer } from "./tokenizer.ts";
import type { Word } from "./words.ts";

const graphemes = new Intl.Segmenter("en", { granularity: "grapheme" });

/** Runs of symbols that the tokenizer lacks. By grapheme, so that an emoji or a keycap stays whole. */
function unspellableRuns(text: string, tokenizer: Tokenizer): Span[] {
  const runs: Span[] = [];
  for (const { segment, index } of graphemes.segment(text)) {
    if (tokenizer.spells(segment)) continue;
    const last = runs.at(-1);
    if (last?.end === index) last.end += segment.length;
    else runs.push({ start: index, end: index + segment.length });
  }
  return runs;
}

/** What the model must not see or spell: protected spans, and words and symbols that the tokenizer lacks. */
export function spansToShield(text: string, words: readonly Word[], tokenizer: Tokenizer): Span[] {
  const runs = tokenizer.spells(text) ? [] : unspellableRuns(text, tokenizer);
  return merge([...runs, ...words.filter((word) => word.protected || runs.some((run) => overlaps(run, word)))]);
}

/** Gives each span a sentinel, from left to right. */
export const numbered = (spans: readonly Span[]): Shield[] => merge(spans).map((span, slot) => ({ ...span, slot }));

import { isEnglish } from "../text/english.ts";
import { within } from "../text/find.ts";
import { findSentences, splitClauses } from "../text/sentences.ts";
import { unquoted } from "../text/sentences-lines.ts";
import { merge, type Span } from "../text/span.ts";
import type { Tokenizer } from "../text/tokenizer.ts";
import type { Marked } from "./marks.ts";

/** The model has learnt from few sentences of more words than this, and leaves parts of longer ones out. */
const COMFORTABLE_WORDS = 45;

/** What is paraphrased one at a time: sentences, or a long one's clauses, joined where a Keep mark spans two. */
export function findSegments({ text, words, keeps }: Marked): Span[] {
  const fits = (span: Span) => within(words, span).length <= COMFORTABLE_WORDS;
  const prose = unquoted(text);
  const parts = findSentences(text).flatMap((sentence) => splitClauses(prose, sentence, fits));
  return merge([...parts, ...merge([...keeps, ...words]).filter((span) => within(parts, span).length > 0)]);
}

/** The segments in another language. One whose own words do not show goes with most of the rest. */
export function foreignAmong(segments: readonly Span[], { words }: Marked, tokenizer: Tokenizer): Set<Span> {
  const verdicts = segments.map((segment) => {
    // What is kept may well be foreign: the title of a song, the name of a dish.
    const open = within(words, segment).filter((word) => !word.protected && word.action !== "keep");
    return isEnglish(
      open.map(({ text }) => text),
      tokenizer,
    );
  });
  const count = (verdict: boolean) => verdicts.filter((other) => other === verdict).length;
  const mostAreEnglish = count(true) >= count(false) || 2 * count(false) < segments.length;
  return new Set(segments.filter((_, i) => !(verdicts[i] ?? mostAreEnglish)));
}

import { within } from "../text/find.ts";
import { findSentences, splitClauses } from "../text/sentences.ts";
import { merge, type Span } from "../text/span.ts";
import type { Marked } from "./marks.ts";

/** The model has learnt from few sentences of more words than this, and leaves parts of longer ones out. */
const COMFORTABLE_WORDS = 45;

/** What is paraphrased one at a time: sentences, or a long one's clauses, joined where a Keep mark spans two. */
export function findSegments({ text, words, keeps }: Marked): Span[] {
  const fits = (span: Span) => within(words, span).length <= COMFORTABLE_WORDS;
  const parts = findSentences(text).flatMap((sentence) => splitClauses(text, sentence, fits));
  return merge([...parts, ...merge([...keeps, ...words]).filter((span) => within(parts, span).length > 0)]);
}

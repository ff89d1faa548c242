import { findEnds } from "./sentences-ends.ts";
import { findLines, trim } from "./sentences-lines.ts";
import { maskDocument } from "./sentences-mask.ts";
import { joinLines } from "./sentences-paragraphs.ts";
import type { Span } from "./span.ts";

export { splitClauses } from "./sentences-clauses.ts";

function sentencesOf(masked: string, { start, end }: Span): Span[] {
  const bounds = [start, ...findEnds(masked.slice(start, end)).map((offset) => start + offset), end];
  return bounds.slice(1).map((to, index) => trim(masked, { start: bounds[index]!, end: to }));
}

/** A sentence wrapped inside a block quote holds a marker, which a paraphrase would lose, so it is left as it is. */
const isProse = (masked: string): boolean => /\p{L}/u.test(masked) && !/[\r\n][ \t]*>/.test(masked);

/** The stretches of plain text or Markdown to paraphrase: in order, disjoint and trimmed. The rest is not prose. */
export function findSentences(text: string): Span[] {
  const masked = maskDocument(text);
  return joinLines(masked, findLines(text, masked))
    .flatMap((paragraph) => sentencesOf(masked, paragraph))
    .filter(({ start, end }) => isProse(masked.slice(start, end)));
}

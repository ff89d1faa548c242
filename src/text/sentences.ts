import { findEnds } from "./sentences-ends.ts";
import { findLines, trim, unquoted } from "./sentences-lines.ts";
import { maskDocument } from "./sentences-mask.ts";
import { joinLines } from "./sentences-paragraphs.ts";
import type { Span } from "./span.ts";

export { splitClauses } from "./sentences-clauses.ts";

function sentencesOf(masked: string, { start, end }: Span): Span[] {
  const bounds = [start, ...findEnds(masked.slice(start, end)).map((offset) => start + offset), end];
  return bounds.slice(1).map((to, index) => trim(masked, { start: bounds[index]!, end: to }));
}

/** The stretches of plain text or Markdown to paraphrase: in order, disjoint and trimmed. The rest is not prose. */
export function findSentences(text: string): Span[] {
  const masked = maskDocument(text);
  const prose = unquoted(masked);
  return joinLines(masked, findLines(text, masked))
    .flatMap((paragraph) => sentencesOf(prose, paragraph))
    .filter(({ start, end }) => /\p{L}/u.test(masked.slice(start, end)));
}

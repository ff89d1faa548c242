import type { Span } from "../../src/text/span.ts";

/** A text, or the stretch of it in `bounds`, with some parts replaced. The parts are in order. */
export function woven<Part extends Span, T>(
  text: string,
  parts: readonly Part[],
  replace: (part: Part, i: number) => T,
  bounds: Span = { start: 0, end: text.length },
): (string | T)[] {
  const all = parts.flatMap((part, i) => [text.slice(parts[i - 1]?.end ?? bounds.start, part.start), replace(part, i)]);
  return [...all, text.slice(parts.at(-1)?.end ?? bounds.start, bounds.end)];
}

import { within } from "../text/find.ts";
import { startsWithMarker } from "../text/sentences-lines.ts";
import { overwrite } from "../text/sentences-mask.ts";
import { contains, overlaps, type Span, spanOf } from "../text/span.ts";
import { findWords } from "../text/words.ts";
import type { Marked } from "./marks.ts";
import type { Candidate } from "./result.ts";

/** A line end, with the indent and the block quote markers of the next line. */
const BREAK = /(?<![ \t])[ \t]*(?:\r\n?|\n)[ \t>]*/g;

/** Those in a protected span come back with it. */
const breaksOf = ({ text, words }: Marked): Span[] =>
  Array.from(text.matchAll(BREAK), spanOf).filter((span) => within(words, span).length === 0);

const replaced = (text: string, { start, end }: Span, by: string) => text.slice(0, start) + by + text.slice(end);

/** A hard-wrapped sentence on one line, with its offsets unchanged. */
export function unwrapped(marked: Marked): Marked {
  return { ...marked, text: overwrite(marked.text, breaksOf(marked), " ") };
}

/** The spaces that may become line breaks. */
function spacesOf({ text, kept }: Candidate): number[] {
  const whole = [...findWords(text), ...kept.map(({ output }) => output)];
  return Array.from(text.matchAll(/(?<=[^\s\\]) (?=\S)/g), spanOf)
    .filter((space) => !whole.some((span) => overlaps(span, space)) && !startsWithMarker(text.slice(space.end)))
    .map(({ start }) => start);
}

/** A candidate for an unwrapped sentence, with each line break of the source at about the same share of its length. */
export function rewrapped(source: Marked, candidate: Candidate): Candidate {
  const breaks = breaksOf(source);
  if (breaks.length === 0) return candidate;
  if (candidate.unchanged) return { ...candidate, text: source.text };
  const flatLength = (to: number) => source.text.slice(0, to).replace(BREAK, " ").length;
  const placed: { at: number; typed: string }[] = [];
  let [text, spaces] = [candidate.text, spacesOf(candidate)];
  for (const [i, span] of breaks.entries()) {
    const typed = source.text.slice(span.start, span.end);
    const keep = candidate.kept.find((kept) => contains(kept.source, span));
    if (keep) {
      const start = keep.output.start + span.start - keep.source.start;
      text = replaced(text, { start, end: start + typed.length }, typed);
    } else if (spaces.length > 0) {
      const wanted = (flatLength(span.start) / flatLength(source.text.length)) * text.length;
      // The later breaks need a space each.
      const open = spaces.slice(0, Math.max(1, spaces.length - (breaks.length - 1 - i)));
      const at = open.reduce((best, space) => (Math.abs(space - wanted) < Math.abs(best - wanted) ? space : best));
      placed.push({ at, typed });
      spaces = spaces.filter((space) => space > at);
    }
  }
  text = placed.reduceRight((all, { at, typed }) => replaced(all, { start: at, end: at + 1 }, typed), text);

  const offset = (index: number) =>
    placed.reduce((to, { at, typed }) => to + (at < index ? typed.length - 1 : 0), index);
  const moved = ({ start, end }: Span): Span => ({ start: offset(start), end: offset(end) });
  const { kept, unmet, attention } = candidate;
  return {
    ...candidate,
    text,
    // Only `soft` lets a copy through.
    ...(text === source.text && { unchanged: true, reason: "soft" }),
    kept: kept.map(({ source, output }) => ({ source, output: moved(output) })),
    unmet: unmet.map((mark) => ({ ...mark, text: source.text.slice(mark.start, mark.end) })),
    ...(attention && { attention: { ...attention, output: attention.output.map(moved) } }),
  };
}

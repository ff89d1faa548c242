import { type Span, spanOf } from "./span.ts";

/** A line's prose, without its markers and outer white space. */
export type Line = Span & {
  /** A "single" never shares a sentence with another line; an "item" may run on, but does not continue a line. */
  kind: "plain" | "item" | "single";
  /** Whether it comes straight after the line before it in the list. */
  follows: boolean;
  indented: boolean;
  /** How many block quotes it is in. */
  depth: number;
  /** The length of the whole line. */
  width: number;
};

/** Nobody wraps prose narrower than this, so a shorter line was broken on purpose unless its words say otherwise. */
export const NARROWEST_WRAP = 40;

const LINE = /[^\n\r\v\f\u0085\u2028\u2029]+/g;
const MARKERS =
  /^\s*(?:>\s*|(?:[-*+•‣◦▪–—]|#{1,6}|\d{1,3}(?:\.\d{1,3})*[.)]|\(?(?:[a-z]|[ivx]{2,4})\)|\(\d{1,3}\)|[a-z]\.|\[[ xX]\])\s+){0,20}/;
const FOOTNOTE = /^\[\^[\w-]+\]:\s*/;
/** Link definitions, and the labels and directives of Markdown's dialects. */
const DIRECTIVE = /^(?:\[[^\]]+\]:\s*\S+(?:\s+["'(].*)?$|\[![A-Za-z]+\]$|:::|!!!\s)/;
const HEADING_TAIL = /\s(?:#{1,6}|\{#[\w-]+\})$/;
const TABLE_RULE = /^(?=.*\|)(?=.*-)[\s>|:-]+$/;
const CELL = /(?:\\\||[^|])+/g;
const CODE_INDENT = /^(?: {4}|\t)/;
const LOOKS_LIKE_CODE = /^[\p{Ll}$#/_].*[^.!?]$|[={}]|;$/u;

/** What opens a block at the start of a line, besides `MARKERS`: a fence, a rule, a tag, a row, a definition. */
const OPENS_BLOCK = /^(?:```|~~~|\$\$|:::|!!!|<[A-Za-z/!?]|\||\[[^\]]+\]:|(?:[-=*_+#]+|\d+[.)])(?:\s|$))/;

/** Whether Markdown might read a line that starts with this text as something other than more of a paragraph. */
export const startsWithMarker = (text: string): boolean => MARKERS.exec(text)![0] !== "" || OPENS_BLOCK.test(text);

/** The text with spaces for the markers of block quotes, but for the first line's. Offsets are unchanged. */
export const unquoted = (text: string): string =>
  text.includes(">") ? text.replace(/(?<=[\r\n])[ \t>]+/g, (markers) => markers.replaceAll(">", " ")) : text;

/** The span without the white space at its ends. */
export function trim(text: string, { start, end }: Span): Span {
  const inside = text.slice(start, end).trimStart();
  return { start: end - inside.length, end: end - inside.length + inside.trimEnd().length };
}

function cellsOf(masked: string, row: Line): Line[] {
  return Array.from(masked.slice(row.start, row.end).matchAll(CELL), ({ 0: cell, index }) => ({
    ...row,
    ...trim(masked, { start: row.start + index, end: row.start + index + cell.length }),
    kind: "single",
  }));
}

function lineOf(text: string, masked: string, whole: Span, follows: boolean): Line {
  const typed = masked.slice(whole.start, whole.end);
  const markers = FOOTNOTE.exec(text.slice(whole.start, whole.end))?.[0] ?? MARKERS.exec(typed)![0];
  const span = trim(masked, { start: Math.min(whole.start + markers.length, whole.end), end: whole.end });
  const heading = markers.includes("#");
  if (heading) {
    const tail = HEADING_TAIL.exec(text.slice(span.start, span.end))?.[0] ?? "";
    if (/^\s/.test(masked.slice(span.end - tail.length, span.end))) span.end -= tail.length;
  } else if (masked[span.end - 1] === "\\") span.end--;
  const kind = heading ? "single" : /[^\s>]/.test(markers) ? "item" : "plain";
  const depth = markers.split(">").length - 1;
  return {
    ...trim(masked, span),
    kind,
    follows,
    indented: /^(?:[> ]*> {2}|\s)/.test(typed),
    depth,
    width: typed.length,
  };
}

/** As in CommonMark, a number other than 1 does not start a list in the middle of a sentence: "on May⏎12. Then". */
const isWrappedNumber = (typed: string, before: string): boolean =>
  /^(?!1\.)\d+\./.test(typed) && before.length >= NARROWEST_WRAP && /[\p{L},]$/u.test(before);

/** The lines and table cells that may hold prose, in order. `masked` is `maskDocument(text)`. */
export function findLines(text: string, masked: string): Line[] {
  const wholes = Array.from(masked.matchAll(LINE), spanOf);
  const typedAt = (index: number): string => masked.slice(wholes[index]?.start ?? 0, wholes[index]?.end ?? 0);
  const lines: Line[] = [];
  let previous: "none" | "prose" | "table" | "code" = "none";
  let inList = false;
  for (const [index, whole] of wholes.entries()) {
    const typed = typedAt(index);
    if (!/^(?:\r\n?|\n)$/.test(masked.slice(wholes[index - 1]?.end ?? 0, whole.start))) previous = "none";
    const line = lineOf(text, masked, whole, previous === "prose");
    // A line may leave out the marker of the quote that it is in, but one more marker starts a new quote.
    if (line.depth > (lines.at(-1)?.depth ?? 0)) line.follows = false;
    if (line.follows && !inList && isWrappedNumber(typed, typedAt(index - 1))) {
      Object.assign(line, trim(masked, whole), { kind: "plain" });
    }
    inList = line.kind === "item" || (inList && (line.follows || line.indented));
    const content = text.slice(line.start, line.end);
    const inTable: boolean = previous === "table" || content.startsWith("|") || TABLE_RULE.test(typedAt(index + 1));
    const indented: boolean = previous !== "prose" && line.kind !== "item" && CODE_INDENT.test(typed);
    if (inTable && typed.includes("|")) {
      for (const cell of cellsOf(masked, line)) lines.push(cell);
      previous = "table";
    } else if (indented && (previous === "code" || LOOKS_LIKE_CODE.test(typed.trim()))) {
      previous = "code";
    } else if (!/[\p{L}\p{N}]/u.test(content) || DIRECTIVE.test(content)) {
      previous = "none";
    } else {
      lines.push(line);
      // Two spaces or a backslash are Markdown's hard line break.
      previous = line.kind === "single" || /(?: {2}|\\)$/.test(typed) ? "none" : "prose";
    }
  }
  return lines;
}

import { countLineEnds } from "./decode-stream.ts";

export type Row = {
  /** The line of the file on which the row starts, counting from 1. */
  readonly line: number;
  readonly cells: readonly string[];
  /** In JSON Lines, the row as parsed. */
  readonly record?: Readonly<Record<string, unknown>>;
};

export type Delimiter = "\t" | "," | ";" | "|";

export type Dialect = { readonly delimiter: Delimiter; readonly quoted: boolean };

export const isBlank = (cell: string): boolean => cell.trim() === "";

/** The rows that are not blank, where a quote is text like any other. */
export function splitPlain(text: string, delimiter: Delimiter): Row[] {
  const rows: Row[] = [];
  for (const [index, line] of text.split(text.includes("\r") ? /\r\n?|\n/ : "\n").entries()) {
    const cells = line.split(delimiter);
    if (!cells.every(isBlank)) rows.push({ line: index + 1, cells });
  }
  return rows;
}

/** The rows that are not blank, by RFC 4180. */
export function splitQuoted(text: string, delimiter: Delimiter): Row[] {
  const rows: Row[] = [];
  for (let at = 0, line = 1; at < text.length; ) {
    const { cells, lines, end } = rowAt(text, at, { delimiter, quoted: true });
    if (!cells.every(isBlank)) rows.push({ line, cells });
    [at, line] = [end, line + lines];
  }
  return rows;
}

const BARE = { "\t": /[^\t\r\n]*/y, ",": /[^,\r\n]*/y, ";": /[^;\r\n]*/y, "|": /[^|\r\n]*/y };

/**
 * The row at `start`, where each of its fields ends, and where the next row starts.
 * A field is quoted only if its closing quote also ends it. Any other quote is text, so a stray one cannot swallow
 * the rows below it, as it does in lenient CSV parsers.
 */
export function rowAt(text: string, start: number, { delimiter, quoted }: Dialect) {
  const [cells, fieldEnds]: [string[], number[]] = [[], []];
  const bare = BARE[delimiter];
  let [at, lines] = [start, 1];
  do {
    const field = quoted ? quotedField(text, at, delimiter) : undefined;
    if (field) lines += countLineEnds(field.value);
    else {
      bare.lastIndex = at;
      bare.test(text);
    }
    const end = field?.end ?? bare.lastIndex;
    cells.push(field?.value ?? text.slice(at, end));
    fieldEnds.push(end);
    at = end;
  } while (text[at++] === delimiter);
  if (text[at - 1] === "\r" && text[at] === "\n") at++;
  return { cells, fieldEnds, lines, end: Math.min(at, text.length) };
}

/** The well-formed quoted field at `start`, if there is one. People type spaces around the quotes. */
export function quotedField(text: string, start: number, delimiter: Delimiter) {
  const open = skipSpaces(text, start);
  if (text[open] !== '"') return undefined;
  let close = text.indexOf('"', open + 1);
  while (close >= 0 && text[close + 1] === '"') close = text.indexOf('"', close + 2);
  if (close < 0) return undefined;
  const end = skipSpaces(text, close + 1);
  if (end < text.length && text[end] !== delimiter && text[end] !== "\n" && text[end] !== "\r") return undefined;
  const value = text.slice(open + 1, close).replaceAll('""', '"');
  return { value: value.replace(/\r\n?/g, "\n"), end };
}

function skipSpaces(text: string, start: number): number {
  let at = start;
  while (text[at] === " ") at++;
  return at;
}

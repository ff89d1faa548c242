import { withValue } from "./jsonl.ts";
import type { Table } from "./table.ts";
import { type Dialect, quotedField } from "./table-fields.ts";
import type { Typed } from "./table-stream.ts";

/** Spreadsheets run a cell that starts with one of these signs, in either width, even behind a quote or a space. */
export const isFormula = (cell: string): boolean => /^[\s"]*[=+\-@＝＋－＠]/.test(cell);

/** A value written in the style of the field that it replaces. */
function fieldLike(old: string, value: string, { delimiter, quoted }: Dialect): string {
  const needsQuotes = quoted && (quotedField(old, 0, delimiter) || value.includes(delimiter) || /["\r\n]/.test(value));
  return needsQuotes ? `"${value.replaceAll('"', '""')}"` : /^ */.exec(old)![0] + value;
}

/** A row without its line end, with new values in some columns and all else as typed. */
export function rowWith({ format, columns }: Table, { typed, fieldEnds }: Typed, values: Map<number, unknown>): string {
  let row = typed.replace(/(?:\r\n?|\n)$/, "");
  // From the right, so that the offsets of the rest stay true.
  for (const [index, value] of [...values].sort(([a], [b]) => b - a)) {
    if (format === "jsonl") row = withValue(row, columns![index]!, value);
    else {
      const [start, end] = [index === 0 ? 0 : fieldEnds![index - 1]! + 1, fieldEnds![index]!];
      const cell = typeof value === "string" ? value : JSON.stringify(value);
      row = row.slice(0, start) + fieldLike(row.slice(start, end), cell, format) + row.slice(end);
    }
  }
  return row.replace(/^\uFEFF/, "");
}

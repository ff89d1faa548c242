import { InputError } from "../errors.ts";
import { readPieces, refuseOversize } from "./decode.ts";
import type { Encoding } from "./encode.ts";
import { cellOf, isJsonLines, parseJsonLines, parseObject } from "./jsonl.ts";
import { fitRow, layoutOf, repeatsHeader, type Table, withoutMarks, withRows } from "./table.ts";
import { type Dialect, isBlank, type Row, rowAt } from "./table-fields.ts";
import { splitTabs } from "./table-quoting.ts";

/** The characters that decide a table's layout, and the furthest that a closing quote is looked for. */
const REACH = 1 << 20;

/** A row as typed, with its line end. Titles, headers and blank rows have no `row`. */
export type Typed = { readonly typed: string; readonly row?: Row; readonly fieldEnds?: readonly number[] };

/** A table that is never held whole. `head` has its columns and its first row. */
export type TableStream = {
  readonly head: Table;
  read(onEncoding?: (encoding: Encoding) => void): AsyncIterable<Typed>;
};

/** Whole lines, at least `REACH` characters at a time, and then the rest. */
async function* readBlocks(path: string, onEncoding?: (encoding: Encoding) => void) {
  let text = "";
  for await (const piece of readPieces(path, onEncoding)) {
    text += piece;
    refuseOversize(text.length, `A line of ${path}`);
    if (text.length <= REACH || !/[\r\n]/.test(piece)) continue;
    // A last CR may be half of a CRLF.
    const end = Math.max(text.lastIndexOf("\n"), text.lastIndexOf("\r", text.length - 2)) + 1;
    if (end < REACH) continue;
    yield text.slice(0, end);
    text = text.slice(end);
  }
  yield text;
}

/** A block without its last lines, if it seems to end inside a quoted field. That would look like a stray quote. */
function withWholeFields(block: string): string {
  if (block.length < REACH) return block;
  let [end, isOpen] = [0, false];
  for (const { 0: found, index } of block.matchAll(/["\r\n]/g)) {
    if (found === '"') isOpen = !isOpen;
    else if (!isOpen) end = index + 1;
  }
  return isOpen && end > REACH / 2 ? block.slice(0, end) : block;
}

async function firstBlock(path: string, accepts: (block: string) => boolean): Promise<string> {
  for await (const block of readBlocks(path)) if (accepts(block)) return withoutMarks(withWholeFields(block));
  return "";
}

async function* jsonRows(blocks: AsyncIterable<string>, { name, columns = [] }: Table): AsyncIterable<Typed> {
  let line = 0;
  for await (const block of blocks) {
    for (const [typed] of block.matchAll(/[^\r\n]*(?:\r\n?|\n)|[^\r\n]+/g)) {
      line++;
      const record = isBlank(withoutMarks(typed)) ? {} : parseObject(typed, name, line);
      if (Object.keys(record).every((key) => isBlank(cellOf(record, key)))) yield { typed };
      else yield { typed, row: { line, record, cells: columns.map((key) => cellOf(record, key)) } };
    }
  }
}

async function* delimitedRows(blocks: AsyncIterable<string>, head: Table, format: Dialect): AsyncIterable<Typed> {
  const first = head.rows[0]!;
  let [text, line] = ["", 1];
  function* rowsBefore(limit: number): Iterable<Typed> {
    let at = 0;
    while (at < limit) {
      // Joined files keep their byte-order marks.
      const { cells, fieldEnds, lines, end } = rowAt(text, text[at] === "\uFEFF" ? at + 1 : at, format);
      const [typed, row, start] = [text.slice(at, end), { line, cells }, at];
      [at, line] = [end, line + lines];
      if (row.line < first.line || cells.every(isBlank) || typed === "\x1A" || repeatsHeader(row, head.columns)) {
        yield { typed };
      } else {
        const fitted = fitRow(row, first.cells.length, head.name, format);
        yield { typed, row: fitted, fieldEnds: fieldEnds.map((fieldEnd) => fieldEnd - start) };
      }
    }
    text = text.slice(at);
  }
  for await (const block of blocks) {
    text += block;
    yield* rowsBefore(text.length - REACH);
  }
  yield* rowsBefore(text.length);
}

/** Reads what `readTable` does, at any size. The path must be a file, as each reading opens it anew. */
export async function openTable(path: string, names: readonly string[] = []): Promise<TableStream> {
  const sample = await firstBlock(path, () => true);
  if (isBlank(sample)) throw new InputError("empty-file", `${path} is empty.`);
  if (isJsonLines(sample, path)) {
    const { columns, rows } = parseJsonLines(sample, path);
    const head = withRows({ name: path, format: "jsonl", columns, rows: rows.slice(0, 1) });
    return { head, read: (onEncoding) => jsonRows(readBlocks(path, onEncoding), head) };
  }
  const { format, columns, width, body } = layoutOf(sample, path, names);
  if (format.delimiter === "\t" && !sample.includes('"')) {
    format.quoted = splitTabs(await firstBlock(path, (block) => block.includes('"')), names).quoted;
  }
  const first = body.find((row) => !repeatsHeader(row, columns));
  const head = withRows({ name: path, format, columns, rows: first ? [fitRow(first, width, path, format)] : [] });
  return { head, read: (onEncoding) => delimitedRows(readBlocks(path, onEncoding), head, format) };
}

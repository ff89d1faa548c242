import { InputError } from "../errors.ts";
import { inputName, readText } from "./decode.ts";
import { isJsonLines, parseJsonLines } from "./jsonl.ts";
import { type Delimiter, type Dialect, isBlank, type Row, splitQuoted } from "./table-fields.ts";
import { findDelimiter, findHeader } from "./table-layout.ts";
import { splitTabs } from "./table-quoting.ts";

export type Table = {
  /** What messages call the file. */
  readonly name: string;
  readonly format: "jsonl" | Dialect;
  /** The header's cells, or undefined if no row has a usual or a given column name. */
  readonly columns: readonly string[] | undefined;
  /** At least one row, all of one width, without titles, headers and blank rows. */
  readonly rows: readonly Row[];
};

const DELIMITER_NAMES = { "\t": "tab", ",": "comma", ";": "semicolon", "|": "vertical bar" } as const;

/** Reads TSV, CSV or JSON Lines. `names` are column names to know the header by, besides the usual ones. */
export async function readTable(path: string, names: readonly string[] = []): Promise<Table> {
  const name = inputName(path);
  const text = withoutMarks(await readText(path));
  if (isBlank(text)) throw new InputError("empty-file", `${name} is empty.`);
  const table: Table = isJsonLines(text, path)
    ? { name, format: "jsonl", ...parseJsonLines(text, name) }
    : parseDelimited(text, name, names);
  return withRows(table);
}

export function withRows(table: Table): Table {
  if (table.rows.length > 0) return table;
  throw new InputError("empty-file", `${table.name} has ${table.columns?.length ? "a header but " : ""}no rows.`);
}

/** Joined files keep their byte-order marks, and `copy` on Windows ends them with Ctrl-Z. */
export function withoutMarks(text: string): string {
  const unmarked = text.includes("\uFEFF") ? text.replace(/(?<=[\r\n])\uFEFF/g, "") : text;
  return unmarked.endsWith("\x1A") ? unmarked.slice(0, -1) : unmarked;
}

function parseDelimited(text: string, name: string, names: readonly string[]): Table {
  const { format, columns, width, body } = layoutOf(text, name, names);
  const rows = body.filter((row) => !repeatsHeader(row, columns));
  return { name, format, columns, rows: rows.map((row) => fitRow(row, width, name, format)) };
}

/** Files that were joined repeat their header. */
export const repeatsHeader = ({ cells }: Row, columns: Table["columns"]): boolean =>
  columns?.every((column, at) => cells[at]?.trim() === column) ?? false;

/** How delimited text is laid out. `body` is the rows below the header, not yet checked. */
export function layoutOf(whole: string, name: string, names: readonly string[]) {
  // Excel's way to name the delimiter. Its line is left blank, so that the others keep their numbers.
  const declared = /^"?sep=([\t,;|])"?[\t,;]*(?=[\r\n])/i.exec(whole);
  const text = whole.slice(declared?.[0].length);
  const delimiter = (declared?.[1] as Delimiter | undefined) ?? findDelimiter(text, name, names);
  const { rows, quoted } =
    delimiter === "\t" ? splitTabs(text, names) : { rows: splitQuoted(text, delimiter), quoted: true };
  const format = { delimiter, quoted };
  const { index } = findHeader(rows, names);
  const header = rows[index];
  const width = header ? usedWidth(header) : commonestWidth(rows);
  const columns = header?.cells.slice(0, width).map((cell) => cell.trim());
  return { format, columns, width, body: rows.slice(index + 1) };
}

/** Spreadsheets pad rows with empty cells, as far as any cell was ever used. */
const usedWidth = ({ cells }: Row): number => cells.findLastIndex((cell) => !isBlank(cell)) + 1;

/** Without a header, a column counts if most rows have it and any row uses it. */
function commonestWidth(rows: readonly Row[]): number {
  const counts = new Map<number, number>();
  for (const { cells } of rows) counts.set(cells.length, (counts.get(cells.length) ?? 0) + 1);
  const [commonest = 0] = [...counts.keys()].sort((a, b) => counts.get(b)! - counts.get(a)!);
  const widest = rows.reduce((width, row) => Math.max(width, usedWidth(row)), 0);
  return Math.min(commonest, widest);
}

export function fitRow(row: Row, width: number, name: string, format: Dialect): Row {
  if (row.cells.length === width) return row;
  if (row.cells.length > width && usedWidth(row) <= width) return { line: row.line, cells: row.cells.slice(0, width) };
  const separator = DELIMITER_NAMES[format.delimiter];
  const expected = `${width} ${width === 1 ? "field" : `fields separated by ${separator}s`}`;
  const remedy = format.quoted
    ? ` Put double quotes around a field with a ${separator} or a line break in it, and write each quote in it twice.`
    : "";
  throw new InputError(
    "malformed-row",
    `${name}, line ${row.line}: expected ${expected}, but found ${row.cells.length}.${remedy}`,
  );
}

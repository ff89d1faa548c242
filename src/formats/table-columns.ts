import { InputError } from "../errors.ts";
import type { Table } from "./table.ts";
import type { Row } from "./table-fields.ts";
import { normalName, PAIR_NAMES, USUAL_NAMES } from "./table-names.ts";

/** The index of a column, by its own name, then a usual name for its role ("text", "label"…), then its number. */
export function findColumn(table: Table, name: string, taken: readonly number[] = []): number | undefined {
  for (const candidate of [name, ...(USUAL_NAMES.get(normalName(name)) ?? [])]) {
    const index = columnNamed(table, candidate);
    if (index !== undefined && !taken.includes(index)) return index;
  }
  const number = /^\d+$/.test(name) ? Number(name) : 0;
  return number >= 1 && number <= table.rows[0]!.cells.length ? number - 1 : undefined;
}

/** A different column for each name. A file without a header must have just these columns, in this order. */
export function findColumns(table: Table, names: readonly string[]): number[] {
  const positional = table.columns === undefined && names.every((name) => USUAL_NAMES.has(name));
  if (positional && table.rows[0]!.cells.length === names.length) return names.map((_, index) => index);
  const found = new Map<string, number>();
  const isPair = (name: string) =>
    names.includes("source") && names.includes("target") && /^(source|target)$/.test(name);
  // A column asked for by its own name is claimed first, so that "output" is not also taken for the target.
  for (const name of names) {
    const index = isPair(name) ? undefined : columnNamed(table, name);
    if (index !== undefined) found.set(name, index);
  }
  const pair = names.some(isPair) ? findPair(table, [...found.values()]) : undefined;
  if (pair) found.set("source", pair[0]).set("target", pair[1]);
  return names.map((name) => {
    const index = found.get(name) ?? findColumn(table, name, [...found.values()]);
    if (index === undefined) throw missingColumn(table, name);
    found.set(name, index);
    return index;
  });
}

/** A cell without the white space around it. */
export function textAt(table: Table, row: Row, index: number, allowEmpty = false): string {
  const column = table.columns?.[index];
  const text = trim(row.cells[index]!);
  const value = column === undefined ? undefined : row.record?.[column];
  const nested = typeof value === "object" && value !== null;
  if (!nested && (text !== "" || allowEmpty)) return text;
  const fault = nested ? "holds a list or an object, not text" : row.record ? "is missing or empty" : "is empty";
  throw new InputError("malformed-row", `${table.name}, line ${row.line}: ${describeColumn(table, index)} ${fault}.`);
}

/** JavaScript counts U+FEFF as white space, but Python does not, and the Quora benchmark has some. */
const trim = (cell: string): string =>
  cell.includes("\uFEFF") ? cell.replace(/^\p{White_Space}+|(?<!\p{White_Space})\p{White_Space}+$/gu, "") : cell.trim();

export const describeColumn = ({ columns }: Table, index: number): string =>
  columns?.[index] ? `the column "${columns[index]}"` : `column ${index + 1}`;

/** Names that go together win, because beside "sentence1" and "sentence2" a "source" says where the row is from. */
function findPair(table: Table, taken: readonly number[]): [number, number] | undefined {
  const free = new Set(table.columns?.filter((_, index) => !taken.includes(index)).map(normalName));
  const pair = PAIR_NAMES.find((names) => names.every((name) => free.has(name)));
  return pair && [columnNamed(table, pair[0])!, columnNamed(table, pair[1])!];
}

function columnNamed({ name: file, columns = [] }: Table, name: string): number | undefined {
  const alike = [...columns.keys()].filter((index) => normalName(columns[index]!) === normalName(name));
  if (alike.length <= 1) return alike[0];
  const exact = alike.filter((index) => columns[index] === name);
  if (exact.length === 1) return exact[0];
  throw new InputError("duplicate-column", `${file} has ${alike.length} columns named "${name}". Rename all but one.`);
}

function missingColumn({ name: file, columns, rows }: Table, name: string): InputError {
  const quote = (cell: string) => JSON.stringify(cell.length > 40 ? `${cell.slice(0, 40)}…` : cell);
  const list = (cells: readonly string[]) => cells.slice(0, 20).map(quote).join(", ");
  const { line, cells } = rows[0]!;
  const found = columns
    ? `Its columns are ${list(columns)}. Choose among those, or name one "${name}"`
    : `It needs a header row with that name, but line ${line} is ${list(cells)}`;
  return new InputError("missing-column", `${file} has no column "${name}". ${found}.`);
}

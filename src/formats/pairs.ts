import { keepParaphrases } from "./pairs-labels.ts";
import { readTable, type Table } from "./table.ts";
import { findColumns, textAt } from "./table-columns.ts";

export type Pair = { source: string; target: string };

type PairOptions = {
  /** Told of rows that are left out, and of a first row that may be a header. */
  readonly onWarning?: (message: string) => void;
};

type ColumnOptions = {
  /** Those of `names` whose cells may be empty. */
  readonly allowEmpty?: readonly string[];
};

/** The pairs of a table, without those that it labels as not being paraphrases. */
export async function readPairs(path: string, { onWarning = () => {} }: PairOptions = {}): Promise<Pair[]> {
  const columns = ["source", "target"];
  const table = await readTable(path, columns);
  const [source, target] = findColumns(table, columns) as [number, number];
  if (mayStartWithHeader(table)) {
    const { line, cells } = table.rows[0]!;
    onWarning(
      `${table.name}, line ${line}: "${cells[source]}" and "${cells[target]}" are read as a pair. ` +
        `If they are column names, change them to "source" and "target".`,
    );
  }
  return keepParaphrases(table, [source, target], onWarning).map((row) => ({
    source: textAt(table, row, source),
    target: textAt(table, row, target),
  }));
}

/** For each row, the cells of the named columns, in the order of `names`. */
export async function readColumns(
  path: string,
  names: readonly string[],
  { allowEmpty = [] }: ColumnOptions = {},
): Promise<string[][]> {
  const table = await readTable(path, names);
  const indices = findColumns(table, names);
  const optional = names.map((name) => allowEmpty.includes(name));
  return table.rows.map((row) => indices.map((index, at) => textAt(table, row, index, optional[at])));
}

function mayStartWithHeader({ columns, rows }: Table): boolean {
  const looksLikeNames = (at: number) => rows[at]?.cells.every((cell) => /^[\p{L}\d_-]+( \w+)?$/u.test(cell.trim()));
  return columns === undefined && looksLikeNames(0) === true && looksLikeNames(1) === false;
}

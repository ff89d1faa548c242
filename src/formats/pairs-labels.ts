import { InputError } from "../errors.ts";
import type { Table } from "./table.ts";
import { describeColumn } from "./table-columns.ts";
import type { Row } from "./table-fields.ts";
import { normalName } from "./table-names.ts";

const LABEL_NAMES = ["isduplicate", "isparaphrase", "duplicate", "label", "labels", "quality"];
const YES = /^(1([.,]0+)?|true|yes|y|duplicate|paraphrase|equivalent)$/i;
const NO = /^(0([.,]0+)?|false|no|n|no[nt][ _-](duplicate|paraphrase|equivalent))$/i;

/** Quora's, PAWS's and MRPC's own files mix paraphrases with pairs that only look like them. */
export function keepParaphrases(
  table: Table,
  textColumns: readonly number[],
  onWarning: (message: string) => void,
): readonly Row[] {
  const index = findLabels(table, textColumns);
  if (index === undefined) return table.rows;
  const column = describeColumn(table, index);
  const kept = table.rows.filter(({ line, cells }) => {
    const label = cells[index]!.trim();
    if (YES.test(label) || NO.test(label)) return YES.test(label);
    const found = label === "" ? "is empty" : `has "${label}"`;
    throw new InputError("malformed-row", `${table.name}, line ${line}: ${column} ${found}, but should have 0 or 1.`);
  });
  const remedy = "If that column means something else, rename it.";
  if (kept.length === 0) {
    throw new InputError("no-paraphrases", `${table.name}: ${column} marks no row as a paraphrase. ${remedy}`);
  }
  const count = `${table.rows.length - kept.length} of ${table.rows.length}`;
  if (kept.length < table.rows.length) {
    onWarning(`${table.name}: left out ${count} rows, which ${column} marks as not paraphrases. ${remedy}`);
  }
  return kept;
}

/** A "label" may also be an intent or a class number, so its values decide. */
function findLabels({ columns = [], rows }: Table, textColumns: readonly number[]): number | undefined {
  const isBinary = (index: number) => {
    const values = rows.map(({ cells }) => cells[index]!.trim()).filter((value) => value !== "");
    return values.filter((value) => YES.test(value) || NO.test(value)).length > 0.9 * values.length;
  };
  const names = columns.map(normalName);
  return LABEL_NAMES.map((name) => names.indexOf(name)).find(
    (index) => index >= 0 && !textColumns.includes(index) && (names[index]!.startsWith("is") || isBinary(index)),
  );
}

import { InputError } from "../errors.ts";
import type { Table } from "./table.ts";
import { describeColumn } from "./table-columns.ts";
import type { Row } from "./table-fields.ts";
import { normalName } from "./table-names.ts";

const LABEL_NAMES = ["isduplicate", "isparaphrase", "duplicate", "label", "labels", "quality"];
const YES = /^(true|yes|y|duplicate|paraphrase|equivalent)$/i;
const NO = /^(false|no|n|no[nt][ _-](duplicate|paraphrase|equivalent))$/i;
const REMEDY = "If that column means something else, rename it.";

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
    const isParaphrase = parseLabel(label);
    if (isParaphrase !== undefined) return isParaphrase;
    const found = label === "" ? "is empty" : `has "${label}"`;
    const message = `${table.name}, line ${line}: ${column} ${found}, but should have 0 or 1. ${REMEDY}`;
    throw new InputError("malformed-row", message);
  });
  if (kept.length === 0) {
    throw new InputError("no-paraphrases", `${table.name}: ${column} marks no row as a paraphrase. ${REMEDY}`);
  }
  if (kept.length < table.rows.length) {
    const count = `${table.rows.length - kept.length} of ${table.rows.length}`;
    onWarning(`${table.name}: left out ${count} rows, which ${column} marks as not paraphrases. ${REMEDY}`);
  }
  return kept;
}

function parseLabel(label: string): boolean | undefined {
  const number = label === "" ? Number.NaN : Number(label.replace(",", "."));
  if (number === 1 || YES.test(label)) return true;
  return number === 0 || NO.test(label) ? false : undefined;
}

/** A "label" may also be an intent or a class number, so most of its values must be yes or no. */
function findLabels({ columns = [], rows }: Table, textColumns: readonly number[]): number | undefined {
  const isBinary = (index: number) => {
    const labels = rows.map(({ cells }) => cells[index]!.trim()).filter((label) => label !== "");
    return labels.filter((label) => parseLabel(label) !== undefined).length > labels.length / 2;
  };
  const names = columns.map(normalName);
  return LABEL_NAMES.map((name) => names.indexOf(name)).find(
    (index) => index >= 0 && !textColumns.includes(index) && (names[index]!.startsWith("is") || isBinary(index)),
  );
}

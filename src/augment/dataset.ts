import { stat } from "node:fs/promises";
import { InputError, reading } from "../errors.ts";
import { inputName, readDocument, readLines } from "../formats/decode.ts";
import type { Encoding } from "../formats/encode.ts";
import { cellOf } from "../formats/jsonl.ts";
import { findRasaExamples } from "../formats/rasa.ts";
import type { Table } from "../formats/table.ts";
import { findColumns, textAt } from "../formats/table-columns.ts";
import { openTable, type Typed } from "../formats/table-stream.ts";
import { isFormula, rowWith } from "../formats/table-write.ts";
import type { Example, Variant } from "./example.ts";
import { readOffsets } from "./offsets.ts";

/** A stretch of a file as typed. One that ends with an example can be followed by more of them. */
export type Part = {
  readonly typed: string;
  readonly example?: Example;
  /** What to add for a new example; undefined if the format cannot hold it safely. */
  another?(variant: Variant): string | undefined;
};

/** Reads a file of examples from its start, each time it is called. The parts join to give its text. */
export type Dataset = (onEncoding?: (encoding: Encoding) => void) => AsyncIterable<Part>;

async function openRasa(path: string): Promise<Dataset> {
  const { text, encoding } = await readDocument(path);
  const examples = findRasaExamples(text, path);
  if (examples.length === 0) throw new InputError("empty-file", `${path} has no examples of intents.`);
  return async function* (onEncoding) {
    let at = 0;
    for (const { text: annotated, end, another } of examples) {
      yield { typed: text.slice(at, end), example: { text: annotated }, another: (variant) => another(variant.text) };
      at = end;
    }
    yield { typed: text.slice(at) };
    onEncoding?.(encoding);
  };
}

function textColumn(table: Table, column: string | undefined): number {
  try {
    return findColumns(table, [column ?? "text"])[0]!;
  } catch (cause) {
    if (column !== undefined || !(cause instanceof InputError)) throw cause;
    throw new InputError(cause.code, `${cause.message} --column chooses the text, by name or by number.`, { cause });
  }
}

/** Where Rasa, spaCy, Prodigy and Doccano keep offsets. Without offsets, such a column is like any other. */
const SLOT_COLUMN = /^(?:entities|spans|slots|labels?)$/i;
const HAS_OFFSETS = /^\s*[[{].*(?:["']start|[[(]\s*\d+\s*,\s*\d+\s*,\s*["'])/s;

function partOf(head: Table, typed: Typed, column: number, newline: string): Part {
  const row = typed.row!;
  const { record } = row;
  textAt(head, row, column);
  // Offsets count from the start of the cell, white space and all.
  const text = row.cells[column]!;
  // A row of JSON Lines may have keys that the first rows lack.
  const columns = record ? [...new Set([...head.columns!, ...Object.keys(record)])] : (head.columns ?? []);
  const table = { ...head, columns };
  const cellAt = (index: number) => (record ? cellOf(record, columns[index]!) : row.cells[index]!);
  const slotColumn = columns.findIndex((name, index) => SLOT_COLUMN.test(name) && HAS_OFFSETS.test(cellAt(index)));
  const slots =
    slotColumn < 0
      ? undefined
      : reading("malformed-row", `${table.name}, line ${row.line}, "${columns[slotColumn]}"`, () =>
          readOffsets(text, JSON.parse(cellAt(slotColumn))),
        );
  const another = (variant: Variant) => {
    const entities = slots?.entitiesOf(variant);
    if ((slots && !entities) || (table.format !== "jsonl" && isFormula(variant.text))) return undefined;
    const values = new Map<number, unknown>([[column, slots ? variant.text : variant.text.trim()]]);
    if (slots) values.set(slotColumn, entities);
    const written = rowWith(table, typed, values);
    return /[\r\n]$/.test(typed.typed) ? written + newline : newline + written;
  };
  return { typed: typed.typed, example: slots?.example ?? { text }, another };
}

async function openRows(path: string, name: string | undefined): Promise<Dataset> {
  const { head, read } = await openTable(path, name === undefined ? [] : [name]);
  const column = textColumn(head, name);
  return async function* (onEncoding) {
    let newline = "\n";
    for await (const typed of read(onEncoding)) {
      newline = /(?:\r\n?|\n)$/.exec(typed.typed.slice(-2))?.[0] ?? newline;
      yield typed.row ? partOf(head, typed, column, newline) : typed;
    }
  };
}

async function isRasa(path: string): Promise<boolean> {
  if (/\.ya?ml$/i.test(path)) return true;
  for await (const line of readLines(path)) {
    if (!/^\s*(?:#|---|$)/.test(line)) return /^(?:version:\s*["']?\d|nlu:\s*$)/.test(line);
  }
  return false;
}

/** Opens a table, JSON Lines or Rasa's YAML. `column` names the text's column. */
export async function openDataset(path: string, column: string | undefined): Promise<Dataset> {
  const stats = await stat(path).catch(() => undefined);
  if (path === "-" || (stats && !stats.isFile() && !stats.isDirectory())) {
    throw new InputError("bad-usage", `The examples are read more than once, so save ${inputName(path)} as a file.`);
  }
  if (!(await isRasa(path))) return openRows(path, column);
  if (column !== undefined)
    throw new InputError("bad-usage", `${path} is Rasa's YAML, which has no columns to choose.`);
  return openRasa(path);
}

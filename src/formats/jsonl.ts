import { InputError, messageOf } from "../errors.ts";
import { isBlank, type Row } from "./table-fields.ts";

type JsonObject = Readonly<Record<string, unknown>>;

/** Every row gets a cell for every key, so keys that are really data would exhaust memory. */
const MAX_KEYS = 1000;

/** A quoted key must follow the brace, because a sentence may start with a placeholder such as `{name}`. */
export const isJsonLines = (text: string, path: string): boolean =>
  /\.(jsonl|ndjson|json)$/i.test(path) || /^\s*(\[\s*)?\{\s*"[^"\n]*"\s*:/.test(text);

/** The columns are the keys of all rows, in order of first appearance. A missing or null value is an empty cell. */
export function parseJsonLines(text: string, name: string): { columns: string[]; rows: Row[] } {
  if (/^\s*(\[|\{\s*[\r\n])/.test(text) && isOneDocument(text)) {
    throw new InputError(
      "unsupported-format",
      `${name} is one JSON document, not JSON Lines. Put one object on each line; for an array, jq -c '.[]' does it.`,
    );
  }
  const records = text
    .split(/\r\n?|\n/)
    .flatMap((json, index) => (isBlank(json) ? [] : { line: index + 1, record: parseObject(json, name, index + 1) }));
  const keys = new Set<string>();
  for (const { record } of records) for (const key in record) keys.add(key);
  if (keys.size > MAX_KEYS) {
    throw new InputError("too-many-columns", `${name} has ${keys.size} different keys; the limit is ${MAX_KEYS}.`);
  }
  const columns = [...keys];
  const rows = records.map(({ line, record }) => ({ line, record, cells: columns.map((key) => cellOf(record, key)) }));
  return { columns, rows: rows.filter(({ cells }) => !cells.every(isBlank)) };
}

function isOneDocument(text: string): boolean {
  try {
    JSON.parse(text);
    return true;
  } catch {
    return false;
  }
}

export function parseObject(json: string, name: string, line: number): JsonObject {
  let value: unknown;
  try {
    value = JSON.parse(json.trim());
  } catch (error) {
    throw new InputError("malformed-row", `${name}, line ${line}: this is not valid JSON (${messageOf(error)}).`);
  }
  if (typeof value === "object" && value !== null && !Array.isArray(value)) return value as JsonObject;
  throw new InputError("malformed-row", `${name}, line ${line}: expected a JSON object, with a key for each column.`);
}

export function cellOf(record: JsonObject, key: string): string {
  const value = Object.hasOwn(record, key) ? (record[key] ?? "") : "";
  return typeof value === "string" ? value : JSON.stringify(value);
}

/** A valid JSON object with one key's value replaced. Writing it anew would round long ids and respell numbers. */
export function withValue(json: string, key: string, value: unknown): string {
  let [depth, name, start, result] = [0, "", 0, json];
  let previous = "";
  for (const { 0: token, index } of json.matchAll(/"[^"\\]*(?:\\.[^"\\]*)*"|[{}[\],]|:\s*/g)) {
    if (depth === 1 && token.startsWith(":")) [name, start] = [JSON.parse(previous), index + token.length];
    if (depth === 1 && (token === "," || token === "}") && name === key) {
      result = json.slice(0, start) + JSON.stringify(value) + json.slice(index);
    }
    if (token === "{" || token === "[") depth++;
    if (token === "}" || token === "]") depth--;
    previous = token;
  }
  return result;
}

import { type Delimiter, isBlank, type Row, splitPlain, splitQuoted } from "./table-fields.ts";
import { KNOWN_NAMES, normalName } from "./table-names.ts";

const DELIMITERS: readonly Delimiter[] = ["\t", ",", ";", "|"];
const SAMPLE_CHARACTERS = 1 << 16;
const MAX_TITLE_ROWS = 10;

/** Whether a cell stands beside a sentence and recurs in its column, as the label "question" does. */
const isLabel = ({ cells }: Row, column: number, rows: readonly Row[]): boolean =>
  cells.some((cell) => /\S \S+ \S/.test(cell)) &&
  rows.some((other) => other.cells[column] === cells[column] && `${other.cells}` !== `${cells}`);

/**
 * The index of the header among the first rows, and how many known names it has; -1 if there is none.
 * It is known by its names alone, because a header and a row of short texts look alike.
 */
export function findHeader(rows: readonly Row[], names: readonly string[]): { index: number; matches: number } {
  const known = new Set([...KNOWN_NAMES, ...names.filter((name) => !/^\d+$/.test(name)).map(normalName)]);
  // Keeps "Question?" and "Before." as text.
  const isKnown = (cell: string) => known.has(normalName(cell)) && (names.includes(cell) || !/[.?!]\W*$/.test(cell));
  const filled = ({ cells }: Row) => cells.filter((cell) => !isBlank(cell)).length;
  let best = { index: -1, matches: 0 };
  for (const [index, row] of rows.slice(0, MAX_TITLE_ROWS + 1).entries()) {
    const matches = row.cells.filter(isKnown).length;
    // One name is weak evidence: the rows above must then be too narrow to be data, and it must not be a label.
    const plausible =
      matches >= 2 ||
      (rows.slice(0, index).every((above) => filled(above) < filled(row)) &&
        !isLabel(row, row.cells.findIndex(isKnown), rows));
    if (plausible && matches > best.matches) best = { index, matches };
  }
  return best;
}

/** The delimiter that shows a header, or else the one that gives most rows the same number of fields. */
export function findDelimiter(text: string, path: string, names: readonly string[]): Delimiter {
  const trials = DELIMITERS.map((delimiter) => tryDelimiter(text.slice(0, SAMPLE_CHARACTERS), delimiter, names));
  const byName = trials.reduce((best, trial) => (trial.matches > best.matches ? trial : best));
  if (byName.matches >= 2) return byName.delimiter;
  // Prose has commas and semicolons of its own, but no tabs.
  const tabs = trials[0]!;
  if (tabs.agreement >= 0.5) return "\t";
  const isCsv = /\.csv$/i.test(path);
  const byShape = trials.toSorted((a, b) => b.agreement - a.agreement || a.debris - b.debris)[0]!;
  const enough = isCsv || byShape.matches > 0 ? 0.5 : /\.tsv$/i.test(path) ? 1 : 0.9;
  if (!tabs.startsWithOneName && byShape.agreement > enough) return byShape.delimiter;
  return isCsv ? "," : "\t";
}

function tryDelimiter(sample: string, delimiter: Delimiter, names: readonly string[]) {
  const rows = (delimiter === "\t" ? splitPlain : splitQuoted)(sample, delimiter);
  const { index, matches } = findHeader(rows, names);
  const startsWithOneName = index === 0 && rows[0]!.cells.length === 1;
  // Cutting at a sentence's own punctuation leaves quotes unparsed, and pieces that start with a space.
  const debris = rows.flatMap(({ cells }) => cells.join("\n").match(/"|\n /g) ?? []).length;
  return { delimiter, matches, startsWithOneName, debris, agreement: agreement(rows.slice(Math.max(index, 0))) };
}

/** The share of rows that have the commonest number of fields above one. */
function agreement(rows: readonly Row[]): number {
  const counts = new Map<number, number>();
  for (const { cells } of rows) if (cells.length > 1) counts.set(cells.length, (counts.get(cells.length) ?? 0) + 1);
  return Math.max(0, ...counts.values()) / Math.max(rows.length, 1);
}

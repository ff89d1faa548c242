import { type Delimiter, isBlank, type Row, splitPlain, splitQuoted } from "./table-fields.ts";
import { KNOWN_NAMES, normalName } from "./table-names.ts";

const DELIMITERS: readonly Delimiter[] = ["\t", ",", ";", "|"];
const SAMPLE_CHARACTERS = 1 << 16;
const MAX_TITLE_ROWS = 10;

/**
 * The index of the header among the first rows, and how many known names it has; -1 if there is none.
 * It is known by its names alone, because a header and a row of short texts look alike.
 */
export function findHeader(rows: readonly Row[], names: readonly string[]): { index: number; matches: number } {
  const known = new Set([...KNOWN_NAMES, ...names.filter((name) => !/^\d+$/.test(name)).map(normalName)]);
  // Keeps "Question?" and "Before." as text.
  const isKnown = (cell: string) => known.has(normalName(cell)) && (names.includes(cell) || !/[.?!]\W*$/.test(cell));
  const filled = ({ cells }: Row) => cells.filter((cell) => !isBlank(cell)).length;
  let best = { index: -1, matches: 0, width: 0 };
  for (const [index, row] of rows.slice(0, MAX_TITLE_ROWS + 1).entries()) {
    const matches = row.cells.filter(isKnown).length;
    const width = filled(row);
    const underTitles = rows.slice(0, index).every((above) => filled(above) < width);
    const allNames = matches >= 2 && rows.slice(0, index).every((above) => filled(above) <= width);
    // Below rows of its own width, a header must not be a pair of words that happens to include a name.
    const plausible = underTitles || (allNames && rows.slice(0, index).some((above) => filled(above) < width));
    if (plausible && matches > best.matches) best = { index, matches, width };
  }
  return best;
}

/** The delimiter that shows a header, or else the one that gives most rows the same number of fields. */
export function findDelimiter(text: string, path: string, names: readonly string[]): Delimiter {
  const sample = text.slice(0, SAMPLE_CHARACTERS);
  const trials = DELIMITERS.map((delimiter) => {
    const rows = (delimiter === "\t" ? splitPlain : splitQuoted)(sample, delimiter);
    const { index, matches } = findHeader(rows, names);
    const named = (rows[index]?.cells.length ?? 0) > 1 ? matches : 0;
    return { delimiter, named, oneColumn: index === 0 && named === 0, agreement: agreement(rows) };
  });
  const byName = trials.reduce((best, trial) => (trial.named > best.named ? trial : best));
  if (byName.named > 0) return byName.delimiter;
  const fallback = /\.csv$/i.test(path) ? "," : "\t";
  // Prose has commas and semicolons of its own, but no tabs.
  if (trials[0]!.agreement >= 0.5) return "\t";
  if (trials[0]!.oneColumn || /\.tsv$/i.test(path)) return fallback;
  const byShape = trials.reduce((best, trial) => (trial.agreement >= best.agreement ? trial : best));
  return byShape.agreement > (fallback === "," ? 0.5 : 0.9) ? byShape.delimiter : fallback;
}

/** The share of rows that have the commonest number of fields above one. */
function agreement(rows: readonly Row[]): number {
  const counts = new Map<number, number>();
  for (const { cells } of rows) if (cells.length > 1) counts.set(cells.length, (counts.get(cells.length) ?? 0) + 1);
  return Math.max(0, ...counts.values()) / Math.max(rows.length, 1);
}

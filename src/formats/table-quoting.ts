import { isBlank, quotedField, type Row, splitPlain, splitQuoted } from "./table-fields.ts";

/** A few quoted sentences that happen to have commas prove nothing. */
const MIN_COMMA_FIELDS = 3;

/**
 * Splits tab-separated text, which has two dialects: spreadsheets and pandas quote as in CSV,
 * while in corpora a quote is text. `"Hello."` is valid in both, so it is text unless the file shows otherwise.
 */
export function splitTabs(text: string): { rows: Row[]; quoted: boolean } {
  const plain = splitPlain(text, "\t");
  if (!text.includes('"')) return { rows: plain, quoted: false };
  const { escaped, stray, wrapped } = countQuotes(plain);
  const quotesByHabit = stray === 0 && (quotesEveryRow(plain) || quotesCommas(plain, wrapped));
  if (escaped > stray || quotesByHabit) return { rows: splitQuoted(text, "\t"), quoted: true };
  if (isRectangular(plain)) return { rows: plain, quoted: false };
  // A quoted tab or line break leaves the plain rows ragged, and looks like two stray quotes.
  const rows = splitQuoted(text, "\t");
  const mended = countRagged(rows) < countRagged(plain) && (isRectangular(rows) || quotesPairUp(text));
  return mended ? { rows, quoted: true } : { rows: plain, quoted: false };
}

/** Only a writer that quotes makes `escaped` fields, and only one that does not makes `stray` ones. */
function countQuotes(rows: readonly Row[]): { escaped: number; stray: number; wrapped: string[] } {
  const counts = { escaped: 0, stray: 0, wrapped: [] as string[] };
  for (const { cells } of rows) {
    for (const cell of cells) {
      if (!cell.includes('"')) continue;
      const value = quotedField(cell, 0, "\t")?.value;
      if (value === undefined) counts.stray++;
      else if (value.includes('"')) counts.escaped++;
      else counts.wrapped.push(value);
    }
  }
  return counts;
}

/** R and database exports quote all text, the header too. */
const quotesEveryRow = (rows: readonly Row[]): boolean =>
  rows.every(({ cells }) => cells.every((cell) => cell.includes('"') || !/\p{L}/u.test(cell) || isKeyword(cell)));

const isKeyword = (cell: string): boolean => /^(NA|NULL|TRUE|FALSE)$/i.test(cell);

/** Excel quotes exactly the fields that have a comma, even between tabs. */
const quotesCommas = (rows: readonly Row[], wrapped: readonly string[]): boolean =>
  wrapped.length >= MIN_COMMA_FIELDS &&
  wrapped.every((value) => value.includes(",")) &&
  rows.every(({ cells }) => cells.every((cell) => cell.includes('"') || !cell.includes(",")));

/** Whether every quote belongs to a well-formed quoted field. */
function quotesPairUp(text: string): boolean {
  for (let at = text.indexOf('"'); at >= 0; at = text.indexOf('"', at)) {
    const field = at === 0 || /[\t\r\n]/.test(text[at - 1]!) ? quotedField(text, at, "\t") : undefined;
    if (!field) return false;
    at = field.end;
  }
  return true;
}

const isRectangular = (rows: readonly Row[]): boolean => countRagged(rows) === 0;

function countRagged(rows: readonly Row[]): number {
  const isTitle = ({ cells }: Row) => cells.slice(1).every(isBlank);
  const header = rows.findIndex((row) => !isTitle(row));
  const body = rows.slice(Math.max(header, 0));
  return body.filter(({ cells }) => cells.length !== body[0]!.cells.length).length;
}

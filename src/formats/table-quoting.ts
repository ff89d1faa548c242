import { quotedField, type Row, splitPlain, splitQuoted } from "./table-fields.ts";
import { findHeader } from "./table-layout.ts";

/** Fewer quoted sentences than this may be a writer's habit by chance. */
const MIN_EVIDENCE = 5;

/**
 * Splits tab-separated text, which has two dialects: spreadsheets and pandas quote as in CSV,
 * while in corpora a quote is text. `"Hello."` is valid in both, so it is text unless the file shows otherwise.
 */
export function splitTabs(text: string, names: readonly string[]): { rows: Row[]; quoted: boolean } {
  const plain = splitPlain(text, "\t");
  if (!text.includes('"')) return { rows: plain, quoted: false };
  const { index } = findHeader(plain, names);
  const body = plain.slice(index + 1);
  const { escaped, stray, wrapped } = countQuotes(body);
  const quotesHeader = index >= 0 && quotesAllText(plain[index]!);
  const quotesRows = body.length >= MIN_EVIDENCE && body.every(quotesAllText);
  if (quotesHeader || escaped > stray || (stray === 0 && (quotesRows || quotesCommas(body, wrapped)))) {
    return { rows: splitQuoted(text, "\t"), quoted: true };
  }
  const ragged = countRagged(plain, index);
  if (ragged === 0) return { rows: plain, quoted: false };
  // A quoted tab or line break leaves the plain rows ragged, and looks like two stray quotes.
  const rows = splitQuoted(text, "\t");
  const stillRagged = countRagged(rows, index);
  const mended = stillRagged === 0 || (stillRagged < ragged && quotesPairUp(text));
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

/** R and database exports quote everything but numbers and a few keywords. */
const quotesAllText = ({ cells }: Row): boolean =>
  cells.every((cell) => !/\p{L}/u.test(cell) || /^(NA|NULL|TRUE|FALSE)$/i.test(cell) || quotedField(cell, 0, "\t"));

/** Excel quotes exactly the fields that have a comma, even between tabs. */
const quotesCommas = (rows: readonly Row[], wrapped: readonly string[]): boolean =>
  wrapped.length >= MIN_EVIDENCE &&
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

function countRagged(rows: readonly Row[], headerIndex: number): number {
  const table = rows.slice(Math.max(headerIndex, 0));
  return table.filter(({ cells }) => cells.length !== table[0]!.cells.length).length;
}

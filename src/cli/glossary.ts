import { readLines } from "../formats/decode.ts";
import { readTable } from "../formats/table.ts";
import { findColumn } from "../formats/table-columns.ts";
import { locate } from "../paraphraser/marks.ts";
import { findWords, fold } from "../text/words.ts";

async function readTerms(path: string): Promise<string[]> {
  if (/\.[ct]sv$/i.test(path)) {
    const table = await readTable(path, ["term"]);
    const column = findColumn(table, "term") ?? 0;
    return table.rows.map(({ cells }) => cells[column]!);
  }
  const terms: string[] = [];
  for await (const line of readLines(path)) if (!/^\s*#(?:\s|$)/.test(line)) terms.push(line);
  return terms;
}

const runsOf = (text: string): string[] => fold(text).match(/[\p{L}\p{N}]+/gu) ?? [];

/** Reads lists of terms, one a line, or tables of them. The result gives the terms that are in a text. */
export async function readGlossary(paths: readonly string[]): Promise<(text: string) => string[]> {
  // Searching each of many lines for each of many terms would take longer than paraphrasing them.
  const byFirstRun = new Map<string, Set<string>>();
  const terms = (await Promise.all(paths.map(readTerms))).flat();
  // An accent may be a character of its own in the glossary and not in the text, or the reverse.
  for (const term of terms.flatMap((typed) => [typed, typed.normalize("NFC"), typed.normalize("NFD")])) {
    const [first = ""] = runsOf(term);
    if (term.trim() !== "") byFirstRun.set(first, (byFirstRun.get(first) ?? new Set<string>()).add(term.trim()));
  }
  return (text) => {
    if (byFirstRun.size === 0) return [];
    const words = findWords(text);
    const likely = [...new Set(["", ...runsOf(text)])].flatMap((run) => [...(byFirstRun.get(run) ?? [])]);
    return likely.filter((term) => locate(term, text, words).length > 0);
  };
}

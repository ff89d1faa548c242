// The files of the Twitter URL corpus (Lan et al., 2017).
import { InputError } from "../errors.ts";
import { inputName, readLines } from "../formats/decode.ts";
import type { Pair } from "../formats/pairs.ts";
import { readTable } from "../formats/table.ts";
import { textAt } from "../formats/table-columns.ts";
import { below, type Random } from "../random.ts";

const VOTES = /^\(\s*([0-6])\s*,\s*6\s*\)$/;

/** Each row has two tweets, `(n,6)` and a URL. It is a paraphrase if four or more of the six judges said so. */
export async function readLabelled(path: string): Promise<Pair[]> {
  const table = await readTable(path);
  return table.rows.flatMap((row) => {
    const votes = VOTES.exec(row.cells[2]?.trim() ?? "")?.[1];
    if (votes === undefined) {
      const message = `${table.name}, line ${row.line}: expected two tweets and then their votes, such as (4,6).`;
      throw new InputError("malformed-row", message);
    }
    return Number(votes) >= 4 ? [{ source: textAt(table, row, 0), target: textAt(table, row, 1) }] : [];
  });
}

const QUOTED = /^"(?:[^"]|"")*"$/;

/** The corpus has no quoting, and a tweet may be a quotation. A doubled quote shows that a CSV writer added some. */
const unquoted = (field: string) =>
  field.includes('""') && QUOTED.test(field) ? field.slice(1, -1).replaceAll('""', '"') : field;

/** A uniform sample of a file with two tweets on each line. It has millions, so it is never held whole. */
export async function sampleAutomatic(path: string, size: number, random: Random, warn: (message: string) => void) {
  const sample: Pair[] = [];
  let [line, good, bad, firstBad] = [0, 0, 0, 0];
  for await (const text of readLines(path)) {
    line++;
    if (text.trim() === "") continue;
    const [source = "", target, ...more] = text.trimEnd().split("\t").map(unquoted);
    if (source.trim() === "" || target === undefined || more.length > 0) {
      bad++;
      firstBad ||= line;
      continue;
    }
    const place = good < size ? good : below(good + 1, random);
    // A copy, since a part of a string keeps the whole block that it was read in alive.
    if (place < size) sample[place] = structuredClone({ source, target });
    good++;
  }
  const name = inputName(path);
  if (good + bad === 0) throw new InputError("empty-file", `${name} is empty.`);
  if (bad >= good)
    throw new InputError("malformed-row", `${name}, line ${firstBad}: expected two tweets with a tab between them.`);
  if (bad > 0)
    warn(`${name}: left out ${bad} lines that are not two tweets with a tab between. The first is ${firstBad}.`);
  return sample;
}

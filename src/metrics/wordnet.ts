import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { InputError } from "../errors.ts";
import { IRREGULAR_FORMS } from "./wordnet-irregular.ts";

/** The single words that share a sense with a stem, in any part of speech. */
export type Synonyms = (stem: string) => ReadonlySet<string>;

type PartOfSpeech = keyof typeof IRREGULAR_FORMS;

/** How NLTK guesses a dictionary form, as ending:replacement. */
const INFLECTIONS: Record<PartOfSpeech, string> = {
  noun: "s: ses:s ves:f xes:x zes:z ches:ch shes:sh men:man ies:y",
  verb: "s: ies:y es:e es: ed:e ed: ing:e ing:",
  adj: "er: est: er:e est:e",
  adv: "",
};

const NEWLINE = 10;
const SPACE = 32;

/** Reads WordNet 3.0 from the optional `wordnet` package. */
export async function loadSynonyms(): Promise<Synonyms> {
  const folder = findDatabase();
  const parts = await Promise.all((["noun", "verb", "adj", "adv"] as const).map((part) => loadPart(folder, part)));
  return (stem) => new Set(parts.flatMap((synonymsOf) => synonymsOf(stem)));
}

export function findDatabase(): string {
  try {
    return dirname(createRequire(import.meta.url).resolve("wordnet/db/index.noun"));
  } catch (cause) {
    const remedy = 'Run "npm install wordnet@2.0.0" where parakeep is installed, with -g if that is global.';
    throw new InputError("wordnet-missing", `METEOR needs WordNet, which is an optional package. ${remedy}`, { cause });
  }
}

async function loadPart(folder: string, part: PartOfSpeech): Promise<(stem: string) => string[]> {
  const read = (kind: string) => readFile(join(folder, `${kind}.${part}`));
  const [index, data] = await Promise.all([read("index"), read("data")]);
  const inflections = entriesOf(INFLECTIONS[part]);
  const irregular = new Map(entriesOf(IRREGULAR_FORMS[part]));
  const guess = (stem: string) =>
    inflections
      .filter(([ending]) => stem.endsWith(ending))
      .map(([ending, base]) => stem.slice(0, -ending.length) + base);
  return (stem) =>
    [stem, ...(irregular.get(stem)?.split(",") ?? guess(stem))]
      .flatMap((form) => senseOffsets(index, form))
      .flatMap((offset) => wordsOfSense(data, offset));
}

const entriesOf = (table: string) => (table.match(/\S+/g) ?? []).map((entry) => entry.split(":") as [string, string]);

const fieldsAt = (file: Buffer, start: number): string[] =>
  file.toString("latin1", start, file.indexOf(NEWLINE, start)).trimEnd().split(" ");

/** Bisects the sorted index, which spares parsing 155,000 lines. A line is: word, part, sense count, …, offsets. */
function senseOffsets(index: Buffer, word: string): number[] {
  // The licence lines at the top start with a space, so they would match an empty word.
  if (word === "") return [];
  let low = 0;
  let high = index.length;
  while (low < high) {
    const start = index.lastIndexOf(NEWLINE, ((low + high) >> 1) - 1) + 1;
    const key = index.toString("latin1", start, index.indexOf(SPACE, start));
    if (key === word) {
      const fields = fieldsAt(index, start);
      return fields.slice(-Number(fields[2])).map(Number);
    }
    if (key < word) low = index.indexOf(NEWLINE, start) + 1;
    else high = start;
  }
  return [];
}

/** A line is: offset, file, type, word count in hex, then a word and an id for each. "(a)" marks where a word stands. */
function wordsOfSense(data: Buffer, offset: number): string[] {
  const fields = fieldsAt(data, offset);
  const words = Array.from({ length: Number.parseInt(fields[3]!, 16) }, (_, i) => fields[4 + 2 * i]!);
  return words.filter((word) => !word.includes("_")).map((word) => word.replace(/\(\w+\)$/, ""));
}

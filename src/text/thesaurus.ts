import { type Inflection, readingsOf } from "./inflection.ts";
import { ENTRIES } from "./thesaurus-entries.ts";

export interface Synonym {
  readonly lemma: string;
  /** The inflection of the word that it stands for. */
  readonly inflection: Inflection;
  /** The place of its sense among the word's, and its own place in that sense. Both count from 0, the commonest. */
  readonly sense: number;
  readonly place: number;
}

let entries: ReadonlyMap<string, string> | undefined;

/** The synonyms of a word or phrase in lower case, in all its senses. */
export function synonymsOf(phrase: string): Synonym[] {
  entries ??= new Map(ENTRIES.split("\n").map((line) => line.split(": ") as [string, string]));
  const [first = "", ...rest] = phrase.split(" ");
  return readingsOf(first).flatMap(({ lemma, inflection }) =>
    (entries!.get([lemma, ...rest].join(" "))?.split("; ") ?? []).flatMap((group, sense) =>
      group.split(", ").map((lemma, place) => ({ lemma, inflection, sense, place })),
    ),
  );
}

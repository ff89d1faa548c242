// The model often takes a related word for a synonym: "borrowers" for "investors". The thesaurus knows better.
import type { Lexicon } from "../search/lexicon.ts";
import { formsOf, INFLECTIONS, readingsOf } from "../text/inflection.ts";
import { FUNCTION_WORDS } from "../text/names-openers.ts";
import { stemOf } from "../text/stem.ts";
import { synonymsOf } from "../text/thesaurus.ts";
import { fold, type Word, wordSet } from "../text/words.ts";

/** Lemmas that come and go when a sentence is recast, and say little themselves. */
const LIGHT = wordSet("be do have get make go come take give use way thing need able possible order due very");

/** The runs of letters in "doesn't" and "we'll". */
const CONTRACTED = wordSet(
  "s t d m ll re ve don doesn didn isn aren wasn weren hasn haven hadn won wouldn couldn shouldn",
);

const isLight = (word: string): boolean =>
  FUNCTION_WORDS.has(word) || readingsOf(word).some(({ lemma }) => LIGHT.has(lemma));

/** Runs of letters, without the endings of contractions. */
const runsOf = (text: string): string[] =>
  fold(text)
    .replace(/\p{L}+n't|'\p{L}+/gu, "")
    .match(/\p{L}+/gu) ?? [];

/** For each run, the words that may stand for it, or for a phrase that it is in. */
function standInsFor(runs: readonly string[]): string[][] {
  const standIns = runs.map((run) => readingsOf(run).map(({ lemma }) => lemma));
  for (const start of runs.keys()) {
    for (let end = start + 1; end <= Math.min(start + 3, runs.length); end++) {
      const lemmas = synonymsOf(runs.slice(start, end).join(" ")).flatMap(({ lemma }) => lemma.split(/[ -]/));
      for (const list of standIns.slice(start, end)) list.push(...lemmas);
    }
  }
  return standIns;
}

type Entry = { readonly run: string; readonly stem: string; readonly standIns: ReadonlySet<string> };

function entriesOf(runs: readonly string[], standIns = standInsFor(runs)): Entry[] {
  return runs.map((run, i) => {
    const own = standIns[i]!.filter((lemma) => !FUNCTION_WORDS.has(lemma));
    return { run, stem: stemOf(run), standIns: new Set([run, ...own].map(stemOf)) };
  });
}

/** How many words that matter have no counterpart among the others. */
const unmatched = (entries: readonly Entry[], others: readonly Entry[]): number =>
  entries.filter(
    ({ run, stem, standIns }) =>
      !isLight(run) && !others.some((other) => standIns.has(other.stem) || other.standIns.has(stem)),
  ).length;

const plainRuns = (words: readonly Word[]) => words.flatMap((word) => (word.protected ? [] : runsOf(word.text)));

/** The words that a sentence gives grounds for: its own, their synonyms, and light ones. */
export class Wording implements Lexicon {
  readonly #entries: Entry[];
  readonly #stems: ReadonlySet<string>;
  /** With a space round each. */
  readonly #forms: string;

  constructor(words: readonly Word[]) {
    const runs = plainRuns(words);
    const standIns = standInsFor(runs);
    const lemmas = [...new Set([...standIns.flat(), ...LIGHT])];
    const forms = lemmas.flatMap((lemma) => INFLECTIONS.flatMap((inflection) => formsOf(lemma, inflection)));
    this.#entries = entriesOf(runs, standIns);
    this.#stems = new Set(lemmas.map(stemOf));
    this.#forms = ` ${[...forms, ...FUNCTION_WORDS, ...CONTRACTED].join(" ")} `;
  }

  has(word: string): boolean {
    return this.#forms.includes(` ${word} `);
  }

  hasStart(letters: string): boolean {
    return this.#forms.includes(` ${letters}`);
  }

  hasKin(word: string): boolean {
    return this.#stems.has(stemOf(word));
  }

  /** How many of an output's words stand for nothing in the source, and how many of the source's have nothing for them. */
  compare(output: readonly Word[]): { added: number; lost: number } {
    const entries = entriesOf(plainRuns(output));
    return { added: unmatched(entries, this.#entries), lost: unmatched(this.#entries, entries) };
  }
}

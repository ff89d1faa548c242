import type { Tokens } from "./ngrams.ts";
import { porterStem } from "./porter.ts";
import { loadSynonyms, type Synonyms } from "./wordnet.ts";

export type Meteor = (output: Tokens, reference: Tokens) => number;

const ALPHA = 0.9;
const BETA = 3;
const GAMMA = 0.5;
const UNMATCHED = -1;

/** METEOR in percent, as NLTK's `meteor_score` gives it. Throws `wordnet-missing` without the optional package. */
export async function loadMeteor(): Promise<Meteor> {
  const synonyms = remembering(await loadSynonyms());
  const stem = remembering(porterStem);
  return (output, reference) => {
    const links = align(output.map(lowerCase), reference.map(lowerCase), stem, synonyms);
    const matches = links.filter((link) => link !== UNMATCHED).length;
    if (matches === 0) return 0;
    const chunks = links.filter((link, i) => link !== UNMATCHED && (link === 0 || links[i - 1] !== link - 1)).length;
    const fMean = matches / (ALPHA * reference.length + (1 - ALPHA) * output.length);
    return 100 * fMean * (1 - GAMMA * (chunks / matches) ** BETA);
  };
}

const lowerCase = (word: string): string => word.toLowerCase();

/** For each output word, the position of its match in the reference. NLTK matches greedily from the right. */
function align(output: Tokens, reference: Tokens, stem: (word: string) => string, synonyms: Synonyms): number[] {
  const links = output.map(() => UNMATCHED);
  const free = reference.map(() => true);
  const link = (matches: (i: number, j: number) => boolean) => {
    for (let i = output.length - 1; i >= 0; i--) {
      if (links[i] !== UNMATCHED) continue;
      const j = free.findLastIndex((isFree, j) => isFree && matches(i, j));
      links[i] = j;
      if (j !== UNMATCHED) free[j] = false;
    }
  };
  const outputStems = output.map(stem);
  const referenceStems = reference.map(stem);
  link((i, j) => output[i] === reference[j]);
  link((i, j) => outputStems[i] === referenceStems[j]);
  // NLTK looks up stems, not words, so it misses "large" for "big". The paper's scores include those misses.
  link((i, j) => synonyms(outputStems[i]!).has(referenceStems[j]!));
  return links;
}

function remembering<T>(compute: (word: string) => T): (word: string) => T {
  const known = new Map<string, T>();
  return (word) => {
    if (!known.has(word)) known.set(word, compute(word));
    return known.get(word)!;
  };
}

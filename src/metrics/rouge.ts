import { longestCommonSubsequence } from "../text/change.ts";
import { splitFusedWords } from "../text/treebank.ts";
import { ngramCount, sharedNgrams, type Tokens } from "./ngrams.ts";

export type Rouge = { readonly rouge1: number; readonly rouge2: number; readonly rougeL: number };

/** ROUGE F-measures in percent, as torchmetrics gives them with its default normaliser and `word_tokenize`. */
export function rouge(output: string, reference: string): Rouge {
  const a = tokensOf(output);
  const b = tokensOf(reference);
  const [unigrams = 0, bigrams = 0] = sharedNgrams(a, b, 2);
  return {
    rouge1: fMeasure(unigrams, a.length, b.length),
    rouge2: fMeasure(bigrams, ngramCount(a, 2), ngramCount(b, 2)),
    rougeL: fMeasure(longestCommonSubsequence(a, b), a.length, b.length),
  };
}

// With only letters and digits left, fused words are all that `word_tokenize` still splits.
const tokensOf = (text: string): Tokens =>
  splitFusedWords(text.toLowerCase().replace(/[^a-z0-9]+/g, " ")).match(/\S+/g) ?? [];

const fMeasure = (hits: number, a: number, b: number): number => (hits === 0 ? 0 : (200 * hits) / (a + b));

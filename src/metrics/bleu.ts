import { ngramCount, sharedNgrams, type Tokens } from "./ngrams.ts";

export type Bleu = { readonly bleu2: number; readonly bleu3: number; readonly bleu4: number };

const ORDERS = 4;
/** The constant K of smoothing method 4. */
const K = 5;

/**
 * Sentence BLEU in percent, as one call of NLTK's `sentence_bleu` gives it with three weight tuples and smoothing
 * method 7. That smoothing lifts an exact match above 100.
 */
export function bleu(output: Tokens, reference: Tokens): Bleu {
  const shared = sharedNgrams(output, reference, ORDERS + 1);
  if (shared[0] === 0) return { bleu2: 0, bleu3: 0, bleu4: 0 };
  const logs = averageWithNeighbours(precisionsOf(output, shared)).map(Math.log);
  const brevity = Math.min(1, Math.exp(1 - reference.length / output.length));
  const upTo = (order: number) => 100 * brevity * Math.exp(logs.slice(0, order).reduce((a, b) => a + b) / order);
  return { bleu2: upTo(2), bleu3: upTo(3), bleu4: upTo(4) };
}

/** Rewards likeness to the reference and penalises likeness to the source, given BLEU-4 against each. */
export const ibleu = (alpha: number, toReference: number, toSource: number): number =>
  toReference === 0 ? 0 : alpha * toReference - (1 - alpha) * toSource;

/** Method 4: each order without a match gets half the credit of the one before. NLTK leaves the fifth order raw. */
function precisionsOf(output: Tokens, shared: readonly number[]): number[] {
  let credit = Math.log(output.length) / K;
  return shared.map((count, index) => {
    const total = Math.max(1, ngramCount(output, index + 1));
    if (count > 0 || index === ORDERS) return count / total;
    credit /= 2;
    return credit / total;
  });
}

/** Method 5: the mean of each order, the smoothed order below and the raw order above. */
function averageWithNeighbours(precisions: readonly number[]): number[] {
  let below = precisions[0]! + 1;
  return precisions.slice(0, ORDERS).map((precision, index) => {
    below = (below + precision + precisions[index + 1]!) / 3;
    return below;
  });
}

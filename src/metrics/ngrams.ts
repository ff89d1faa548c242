export type Tokens = readonly string[];

/** How many n-grams a sentence has. */
export const ngramCount = (tokens: Tokens, n: number): number => Math.max(0, tokens.length - n + 1);

/** The n-grams that two sentences share, for n from 1 to `maxOrder`. Each counts as often as it occurs in both. */
export function sharedNgrams(a: Tokens, b: Tokens, maxOrder: number): number[] {
  const shared: number[] = [];
  for (let n = 1; n <= maxOrder; n++) shared.push(shared.at(-1) === 0 ? 0 : sharedOfOrder(a, b, n));
  return shared;
}

// On sentences, a scan is faster than building and hashing a key for each n-gram.
function sharedOfOrder(a: Tokens, b: Tokens, n: number): number {
  const taken = new Array<boolean>(b.length).fill(false);
  let shared = 0;
  for (let i = 0; i + n <= a.length; i++) {
    for (let j = 0; j + n <= b.length; j++) {
      let run = 0;
      while (run < n && a[i + run] === b[j + run]) run++;
      if (run < n || taken[j]) continue;
      taken[j] = true;
      shared++;
      break;
    }
  }
  return shared;
}

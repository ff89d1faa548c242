// The paper's three ways to split its data (Appendix B).
import { InputError, type Warn } from "../errors.ts";
import type { Pair } from "../formats/pairs.ts";
import { type Random, shuffled } from "../random.ts";

export type Splits = Readonly<Record<"train" | "valid" | "test", readonly Pair[]>>;

export const QUORA = { train: 100_000, valid: 4000, test: 20_000 };
export const TWITTER = { train: 110_000, valid: 1000, test: 5000 };

/** Takes each size in turn from the pairs. If they are too few, all sizes shrink alike. */
function deal(pairs: readonly Pair[], sizes: readonly number[], what: string, warn: Warn): Pair[][] {
  const wanted = sizes.reduce((a, b) => a + b);
  const share = Math.min(1, pairs.length / wanted);
  const counts = sizes.map((size) => Math.floor(size * share + 1e-9));
  if (counts.includes(0))
    throw new InputError("too-few-pairs", `There are too few ${what} to split: ${pairs.length}, of ${wanted} wanted.`);
  if (share < 1)
    warn(`There are only ${pairs.length} ${what}, and the paper took ${wanted}, so its splits are scaled down.`);
  let next = 0;
  return counts.map((count) => {
    next += count;
    return pairs.slice(next - count, next);
  });
}

export function quora1(pairs: readonly Pair[], random: Random, warn: Warn): Splits {
  const [train, valid, test] = deal(shuffled(pairs, random), Object.values(QUORA), "Quora paraphrases", warn);
  return { train: train!, valid: valid!, test: test! };
}

/** With the sizes of `like`, but only a pair whose source occurs once may be held out. */
export function quora2(pairs: readonly Pair[], like: Splits, random: Random, warn: Warn): Splits {
  const uses = new Map<string, number>();
  for (const { source } of pairs) uses.set(source, (uses.get(source) ?? 0) + 1);
  const single = shuffled(
    pairs.filter(({ source }) => uses.get(source) === 1),
    random,
  );
  const [valid, test] = deal(single, [like.valid.length, like.test.length], "pairs whose source occurs once", warn);
  const held = new Set([...valid!, ...test!]);
  const pool = shuffled(
    pairs.filter((pair) => !held.has(pair)),
    random,
  );
  return { train: pool.slice(0, like.train.length), valid: valid!, test: test! };
}

export function twitter(automatic: readonly Pair[], labelled: readonly Pair[], random: Random, warn: Warn): Splits {
  const [train] = deal(shuffled(automatic, random), [TWITTER.train], "automatically labelled tweets", warn);
  const [valid, test] = deal(shuffled(labelled, random), [TWITTER.valid, TWITTER.test], "labelled paraphrases", warn);
  return { train: train!, valid: valid!, test: test! };
}

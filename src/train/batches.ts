import type { AnyModel } from "../models/model.ts";
import { randomFrom, shuffled } from "../random.ts";
import type { PairSet } from "./data.ts";
import { drawExample, type Example } from "./examples.ts";
import type { Recipe } from "./recipe.ts";

/** Batches are drawn this many at a time, and sorted by length together. More would save little padding. */
const POOL = 96;

const lengthOf = ({ source, target }: Example) => source.ids.length + target.length;

/** Cuts examples into `count` batches of like lengths on both sides, with about the same number of tokens each. */
export function sortedBatches(examples: readonly Example[], count: number): Example[][] {
  // Bands of target length, each swept by source length, alternately up and down so that neighbours are alike.
  const band = ({ target }: Example) => Math.floor(Math.log(target.length + 8) * 12);
  const sorted = examples.toSorted(
    (a, b) => band(a) - band(b) || (band(a) % 2 ? 1 : -1) * (a.source.ids.length - b.source.ids.length),
  );
  const batches: Example[][] = [];
  let tokens = examples.reduce((total, example) => total + lengthOf(example), 0);
  let next = 0;
  for (let left = count; left > 0; left--) {
    const [start, rest] = [next, tokens - tokens / left];
    do tokens -= lengthOf(sorted[next++]!);
    while (tokens > rest && next <= sorted.length - left);
    batches.push(sorted.slice(start, next));
  }
  return batches;
}

/** The batch for each step. It depends on the step alone, not on earlier calls, so a resumed run gets the same. */
export class Batches {
  readonly #sets: readonly PairSet[];
  readonly #tokenizer: AnyModel["tokenizer"];
  readonly #recipe: Recipe;
  readonly #steps: number;
  readonly #batchSize: number;
  readonly #poolSize: number;
  #pool?: { index: number; batches: Example[][] };

  constructor(sets: readonly PairSet[], tokenizer: AnyModel["tokenizer"], recipe: Recipe, steps: number) {
    const pairs = sets.reduce((total, set) => total + set.pairs.length, 0);
    this.#sets = sets;
    this.#tokenizer = tokenizer;
    this.#recipe = recipe;
    this.#steps = steps;
    this.#batchSize = Math.min(recipe.batch, pairs);
    this.#poolSize = Math.min(POOL, steps, Math.floor(pairs / this.#batchSize));
  }

  /** How many pairs each set gives to a pool, as the shares move from their start to their end. */
  #quotas(pool: number): number[] {
    const progress = Math.min(1, ((pool + 0.5) * this.#poolSize) / this.#steps);
    const weights = this.#sets.map(({ share: [first, last] }) => first + (last - first) * progress);
    let weightLeft = weights.reduce((a, b) => a + b);
    let pairsLeft = this.#poolSize * this.#batchSize;
    return weights.map((weight, i) => {
      const quota = i === weights.length - 1 ? pairsLeft : Math.round((pairsLeft * weight) / weightLeft) || 0;
      weightLeft -= weight;
      pairsLeft -= quota;
      return quota;
    });
  }

  #draw(pool: number): Example[][] {
    const { seed } = this.#recipe;
    const earlier = Array.from({ length: pool }, (_, index) => this.#quotas(index));
    const random = randomFrom(seed, "pool", pool);
    const examples = this.#quotas(pool).flatMap((quota, s) => {
      const { pairs } = this.#sets[s]!;
      const drawn = earlier.reduce((total, quotas) => total + quotas[s]!, 0);
      let order: number[] = [];
      return Array.from({ length: quota }, (_, i) => {
        const [epoch, place] = [Math.floor((drawn + i) / pairs.length), (drawn + i) % pairs.length];
        if (i === 0 || place === 0) order = shuffled(pairs.keys(), randomFrom(seed, "epoch", s, epoch));
        return drawExample(pairs[order[place]!]!, this.#tokenizer, this.#recipe, random);
      });
    });
    return shuffled(sortedBatches(shuffled(examples, random), this.#poolSize), random);
  }

  at(step: number): Example[] {
    const index = Math.floor(step / this.#poolSize);
    if (this.#pool?.index !== index) this.#pool = { index, batches: this.#draw(index) };
    return this.#pool.batches[step % this.#poolSize]!;
  }
}

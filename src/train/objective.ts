import { gradients } from "../graph/gradients.ts";
import { input, logSoftmax, mul, pick, sum } from "../graph/ops.ts";
import type { Tensor } from "../graph/tensor.ts";
import { columns, forcedFeeds, sourceFeeds, sourceInputs, targetInputs } from "../models/feeds.ts";
import { type AnyModel, networkOf } from "../models/model.ts";
import { type Dropout, type Network, noDropout, type Shortlist } from "../models/network.ts";
import { compile, type Feeds, type RuntimeOptions } from "../runtime/program.ts";
import { sortedBatches } from "./batches.ts";
import { seededDropout } from "./dropout.ts";
import type { Example } from "./examples.ts";
import type { Recipe } from "./recipe.ts";
import { sampledShortlist } from "./shortlist.ts";
import { frozenWeights, tuningOf } from "./tuning.ts";

/** The most padded tokens, of both sides, in one run. A larger batch is run in parts, which bounds the memory. */
const PART_TOKENS = 3072;

function logitsOf(network: Network, dropout: Dropout, shortlist?: Shortlist): Tensor {
  const source = sourceInputs();
  const target = { ...targetInputs("T", 1), shortlist };
  return network.decode(network.encode(source, dropout), source.mask, target, dropout).logits;
}

/** Cross-entropy, as a sum over the target tokens, each with a factor that is 0 for padding. */
function lossOf(logits: Tensor): Tensor {
  const logProbabilities = pick(logSoftmax(logits), input("labels", "int32", ["T", "B", 1]));
  return sum(mul(logProbabilities, input("factors", "float32", ["T", "B", 1])), [0, 1]);
}

const targetTokens = (examples: readonly Example[]) => examples.reduce((total, { target }) => total + target.length, 0);

function sizesOf(examples: readonly Example[]) {
  const longest = (lengthOf: (example: Example) => number) =>
    examples.reduce((most, example) => Math.max(most, lengthOf(example)), 0);
  return {
    B: examples.length,
    S: longest(({ source }) => source.ids.length),
    T: longest(({ target }) => target.length),
  };
}

/** The feeds of each part of a batch. The parts' losses add up to the batch's mean loss a token. */
function* partsOf(batch: readonly Example[], start: number) {
  const { B, S, T } = sizesOf(batch);
  const factor = -1 / targetTokens(batch);
  for (const part of sortedBatches(batch, Math.min(B, Math.ceil((B * (S + T)) / PART_TOKENS)))) {
    const sizes = sizesOf(part);
    const targets = part.map(({ target }) => target);
    const feeds = {
      ...sourceFeeds(
        part.map(({ source }) => source),
        sizes.S,
      ),
      ...forcedFeeds(
        part.map(({ target, shown = target }) => shown),
        sizes.T,
        start,
      ),
      labels: columns(targets, sizes.T),
      factors: Float32Array.from(
        columns(
          targets.map((ids) => ids.map(() => 1)),
          sizes.T,
        ),
        (real) => real * factor,
      ),
    };
    yield { feeds, sizes };
  }
}

export interface Objective {
  /** The mean loss a target token, without dropout. */
  loss(examples: readonly Example[]): Promise<number>;
  /** The same with dropout, and its gradient for each trained weight, in their order. */
  gradients(batch: readonly Example[], step: number): Promise<{ loss: number; gradients: Float32Array[] }>;
  release(): Promise<void>;
}

/** `values` holds the trained weights. They are read at every run, so that updates in place are seen. */
export async function compileObjective(
  model: AnyModel,
  values: Feeds,
  recipe: Recipe,
  runtime: RuntimeOptions,
): Promise<Objective> {
  const network = networkOf(model.config);
  const { trained, adapt } = tuningOf(network, recipe);
  const { start, size } = model.tokenizer;
  const frozen = frozenWeights(model, recipe);
  const dropout = seededDropout(recipe.dropout, recipe.seed);
  const shortlist = recipe.shortlist > 0 ? sampledShortlist(recipe.shortlist, size, recipe.seed) : undefined;

  const loss = adapt(lossOf(logitsOf(network, dropout.apply, shortlist?.inputs)));
  const outputs: Record<string, Tensor> = { loss };
  for (const [i, gradient] of gradients(loss, trained).entries()) outputs[`gradient${i}`] = gradient;
  const backward = await compile(outputs, frozen, runtime);
  const forward = await compile({ loss: adapt(lossOf(logitsOf(network, noDropout))) }, frozen, runtime);

  return {
    async loss(examples) {
      let total = 0;
      for (const { feeds, sizes } of partsOf(examples, start))
        total += (await forward.run({ ...values, ...feeds }, sizes)).loss[0]!;
      return total;
    },

    async gradients(batch, step) {
      const total = { loss: 0, gradients: [] as Float32Array[] };
      for (const [part, { feeds, sizes }] of [...partsOf(batch, start)].entries()) {
        const masks = dropout.feeds(sizes, step, part);
        const sampled = shortlist?.feeds(feeds.labels, feeds.sourceTokens, step, part);
        const results = await backward.run(
          { ...values, ...feeds, ...masks.feeds, ...sampled?.feeds },
          { ...sizes, ...masks.sizes, ...sampled?.sizes },
        );
        total.loss += results.loss![0]!;
        total.gradients = trained.map((_, i) => addInto(total.gradients[i], results[`gradient${i}`]!));
      }
      return total;
    },

    async release() {
      await Promise.all([forward.release(), backward.release()]);
    },
  };
}

function addInto(total: Float32Array | undefined, part: Float32Array): Float32Array {
  if (!total) return part;
  for (let i = 0; i < total.length; i++) total[i]! += part[i]!;
  return total;
}

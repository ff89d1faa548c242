// What a run trains: every weight, or low-rank adapters (Hu et al., 2021) beside frozen int8 matrices. Adapters need
// no gradient for the large matrices, and let the other two thirds of the products run in int8.
import { toFloat, type Weights } from "../graph/int8.ts";
import { add, linear, matmul, weight } from "../graph/ops.ts";
import { rewriteLinear } from "../graph/rewrite.ts";
import { elementCount, isOp, type Tensor, type Weight } from "../graph/tensor.ts";
import { type AnyModel, inInt8, isLargeMatrix, type Model, networkOf } from "../models/model.ts";
import type { Network } from "../models/network.ts";
import { randomFrom } from "../random.ts";
import { compile, type Feeds, type RuntimeOptions } from "../runtime/program.ts";
import { type Parameter, sumOfSquares } from "./adamw.ts";
import type { Recipe } from "./recipe.ts";

/** The matrix becomes `matrix + up down`. */
type Adapter = { readonly matrix: Weight; readonly down: Weight; readonly up: Weight };

export function tuningOf(network: Network, { rank, freezeEmbeddings }: Recipe) {
  const adapters = new Map<string, Adapter>();
  const trained = network.weights.flatMap((matrix) => {
    if (network.vocabularyWeights.includes(matrix)) return freezeEmbeddings ? [] : [matrix];
    if (rank === 0 || !isLargeMatrix(matrix)) return [matrix];
    const { name } = matrix.args;
    const [down, up] = [
      weight(`${name}.adapterDown`, [rank, matrix.shape[1]!]),
      weight(`${name}.adapterUp`, [matrix.shape[0]!, rank]),
    ];
    adapters.set(name, { matrix, down, up });
    return [down, up];
  });
  const adapt = (output: Tensor) =>
    rewriteLinear(output, ({ x, matrix }, original) => {
      const adapter = isOp(matrix, "weight") && adapters.get(matrix.args.name);
      return adapter ? add(original, linear(linear(x, adapter.down), adapter.up)) : original;
    });
  return { trained, adapters, adapt };
}

/** Frozen embeddings are in full precision: int8 would round most of the output layer's gradient to zero. */
export function frozenWeights(model: AnyModel, recipe: Recipe): Weights {
  const network = networkOf(model.config);
  const { trained, adapters } = tuningOf(network, recipe);
  const int8 = adapters.size > 0 ? inInt8(model).weights : model.weights;
  const names = network.weights.filter((weight) => !trained.includes(weight)).map(({ args }) => args.name);
  return new Map(names.map((name) => [name, adapters.has(name) ? int8.get(name)! : toFloat(model.weights.get(name)!)]));
}

const rms = (values: Float32Array) => Math.sqrt(sumOfSquares(values) / values.length);

/** `down` starts at random, and has further to go than a pretrained weight. */
const DOWN_PACE = 4;

/** The trained weights at the start of a run, by name, in the order of `tuningOf`. */
export function initialParameters(model: AnyModel, recipe: Recipe): Map<string, Parameter> {
  const network = networkOf(model.config);
  const { trained, adapters } = tuningOf(network, recipe);
  const pretrained = ({ args }: Weight) => toFloat(model.weights.get(args.name)!);

  function start(weight: Weight): { values: Float32Array; size: number } {
    const adapter = [...adapters.values()].find(({ down, up }) => down === weight || up === weight);
    if (!adapter) return { values: pretrained(weight), size: rms(pretrained(network.sizedLike.get(weight) ?? weight)) };
    const zeros = new Float32Array(elementCount(weight.shape));
    if (weight === adapter.up) return { values: zeros, size: rms(pretrained(adapter.matrix)) };
    const random = randomFrom(recipe.seed, weight.args.name);
    const values = zeros.map(() => (2 * random() - 1) * Math.sqrt(3 / recipe.rank));
    return { values, size: DOWN_PACE * rms(values) };
  }

  return new Map(
    trained.map((weight) => {
      const { values, size } = start(weight);
      const [mean, variance] = [new Float32Array(values.length), new Float32Array(values.length)];
      // T5's weights differ in size by a factor of a thousand, so no one absolute rate suits them all.
      const pace = recipe.relativeRate ? Math.max(size, 1e-3) : 1;
      return [weight.args.name, { values, mean, variance, pace, decays: weight.shape.length > 1 }];
    }),
  );
}

/** The model with its trained weights in place, and its adapters multiplied out. */
export async function tunedModel<T>(
  model: Model<T>,
  values: Feeds,
  recipe: Recipe,
  runtime: RuntimeOptions,
): Promise<Model<T>> {
  const { adapters } = tuningOf(networkOf(model.config), recipe);
  const weights = new Map(
    [...model.weights].map(([name, base]) => [name, toFloat((values[name] as Float32Array | undefined) ?? base)]),
  );
  if (adapters.size === 0) return { ...model, weights };
  const sums = [...adapters].map(
    ([name, { matrix, down, up }]) => [`merged ${name}`, add(matrix, matmul(up, down))] as const,
  );
  const program = await compile(Object.fromEntries(sums), new Map(), runtime);
  const merged = await program.run({ ...Object.fromEntries(weights), ...values }, {});
  await program.release();
  for (const name of adapters.keys()) weights.set(name, merged[`merged ${name}`]!);
  return { ...model, weights };
}

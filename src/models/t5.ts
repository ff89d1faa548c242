// T5 (Raffel et al., 2020) in both its forms, with the action embedding of Shi, Wu and Mou.
// D: model width, H: heads, E: a head's width; see network.ts for the other letters.
import { z } from "zod";
import { ACTIONS } from "../actions/action.ts";
import {
  add,
  constantIds,
  gather,
  gelu,
  linear,
  matmul,
  mul,
  relu,
  reshape,
  rmsNorm,
  scale,
  softmax,
  sub,
  transpose,
  weight,
} from "../graph/ops.ts";
import type { Ids, Tensor, Weight } from "../graph/tensor.ts";
import { cacheOf, type Dropout, type Network, outputLayer } from "./network.ts";

const size = (most: number) => z.int().min(1).max(most);

export const t5Config = z.strictObject({
  type: z.literal("t5"),
  vocabulary: size(1_000_000),
  width: size(16_384),
  heads: size(256),
  headWidth: size(1024),
  feedForwardWidth: size(65_536),
  feedForward: z.enum(["relu", "gated-gelu"]),
  encoderLayers: size(96),
  decoderLayers: size(96),
  buckets: size(1024).min(4),
  maxDistance: size(65_536),
  epsilon: z.number().positive(),
  tiedOutput: z.boolean(),
});
export type T5Config = z.infer<typeof t5Config>;

/** No two positions may be this far apart. */
const REACH = 1024;

/** T5's bucket for a distance: one each for near ones, and logarithmically wider ones beyond. */
function bucketOf(distance: number, buckets: number, maxDistance: number): number {
  const exact = Math.floor(buckets / 2);
  if (distance < exact) return distance;
  const fraction = Math.log(distance / exact) / Math.log(maxDistance / exact);
  // Some distances fall exactly on a boundary, where rounding must not push them below it.
  return Math.min(buckets - 1, exact + Math.floor(fraction * (buckets - exact) + 1e-9));
}

/** The bucket for each key position minus query position; negative offsets count from the end. */
function bucketTable({ buckets, maxDistance }: T5Config, bothWays: boolean): Int32Array {
  const half = Math.floor(buckets / 2);
  return Int32Array.from({ length: 2 * REACH }, (_, index) => {
    const offset = index < REACH ? index : index - 2 * REACH;
    if (!bothWays) return bucketOf(Math.max(-offset, 0), buckets, maxDistance);
    return (offset > 0 ? half : 0) + bucketOf(Math.abs(offset), half, maxDistance);
  });
}

/** Declares weights, and gives the layers that use them. */
function layersOf(config: T5Config) {
  const { width: D, heads: H, headWidth: E, feedForwardWidth: F } = config;
  const weights: Weight[] = [];
  const declare = (name: string, ...shape: number[]) => weights[weights.push(weight(name, shape)) - 1]!;

  function norm(name: string) {
    const gain = declare(`${name}.norm`, D);
    return (x: Tensor) => rmsNorm(x, gain, config.epsilon);
  }

  function attention(name: string) {
    const heads = (part: string) => {
      const matrix = declare(`${name}.${part}`, H * E, D);
      return (x: Tensor) => reshape(linear(x, matrix), [...x.shape.slice(0, 2), H, E]);
    };
    const [query, key, value] = [heads("query"), heads("key"), heads("value")];
    const output = declare(`${name}.output`, D, H * E);
    function attend(x: Tensor, keys: Tensor, values: Tensor, bias: Tensor, dropout: Dropout) {
      const scores = matmul(transpose(query(x), [1, 2, 0, 3]), transpose(keys, [1, 2, 3, 0])); // [B, H, T, K]
      const shares = softmax(add(scores, bias));
      const mixed = matmul(dropout(shares), transpose(values, [1, 2, 0, 3])); // [B, H, T, E]
      return { y: linear(reshape(transpose(mixed, [2, 0, 1, 3]), x.shape.with(-1, H * E)), output), shares };
    }
    return { norm: norm(name), key, value, attend };
  }

  function feedForward(name: string) {
    const normalize = norm(name);
    const gate = config.feedForward === "gated-gelu" ? declare(`${name}.gate`, F, D) : undefined;
    const [up, down] = [declare(`${name}.up`, F, D), declare(`${name}.down`, D, F)];
    return (x: Tensor, dropout: Dropout) => {
      const h = normalize(x);
      return linear(dropout(gate ? mul(gelu(linear(h, gate)), linear(h, up)) : relu(linear(h, up))), down);
    };
  }

  function positionBias(name: string, bothWays: boolean) {
    const byOffset = gather(
      declare(`${name}.positions`, config.buckets, H),
      constantIds(bucketTable(config, bothWays)),
    );
    return (queries: Ids, keys: Ids) =>
      transpose(gather(byOffset, sub(keys, reshape(queries, [...queries.shape, 1]))), [2, 0, 1]); // [H, T, K]
  }

  return { weights, declare, norm, attention, feedForward, positionBias };
}

export function t5(config: T5Config): Network {
  const { weights, declare, norm, attention, feedForward, positionBias } = layersOf(config);
  const words = declare("words", config.vocabulary, config.width);
  const actions = declare("actions", ACTIONS.length, config.width);
  const output = config.tiedOutput ? words : declare("output", config.vocabulary, config.width);
  const encoder = Array.from({ length: config.encoderLayers }, (_, i) => ({
    self: attention(`encoder.${i}.self`),
    feedForward: feedForward(`encoder.${i}.feedForward`),
  }));
  const decoder = Array.from({ length: config.decoderLayers }, (_, i) => ({
    self: attention(`decoder.${i}.self`),
    cross: attention(`decoder.${i}.cross`),
    feedForward: feedForward(`decoder.${i}.feedForward`),
  }));
  const [encoderBias, decoderBias] = [positionBias("encoder", true), positionBias("decoder", false)];
  const [encoderNorm, decoderNorm] = [norm("encoder"), norm("decoder")];

  return {
    weights,
    vocabularyWeights: [...new Set([words, output])],
    sizedLike: new Map([[actions, words]]),
    stateShapes: Array(2 * decoder.length).fill([config.heads, config.headWidth]),

    encode(source, dropout) {
      const bias = add(encoderBias(source.positions, source.positions), source.mask);
      let x = dropout(add(gather(words, source.tokens), gather(actions, source.actions))); // [S, B, D]
      for (const { self, feedForward } of encoder) {
        const h = self.norm(x);
        x = add(x, dropout(self.attend(h, self.key(h), self.value(h), bias, dropout).y));
        x = add(x, dropout(feedForward(x, dropout)));
      }
      const memory = dropout(encoderNorm(x));
      return decoder.flatMap(({ cross }) => [cross.key(memory), cross.value(memory)]);
    },

    decode(context, sourceMask, target, dropout) {
      const bias = add(decoderBias(target.positions, target.keyPositions), target.mask);
      const { present, withPast } = cacheOf(target);
      const attention: Tensor[] = [];
      let x = dropout(gather(words, target.tokens)); // [T, B, D]
      for (const [i, { self, cross, feedForward }] of decoder.entries()) {
        const h = self.norm(x);
        x = add(x, dropout(self.attend(h, withPast(self.key(h)), withPast(self.value(h)), bias, dropout).y));
        const { y, shares } = cross.attend(cross.norm(x), context[2 * i]!, context[2 * i + 1]!, sourceMask, dropout);
        attention.push(shares);
        x = add(x, dropout(y));
        x = add(x, dropout(feedForward(x, dropout)));
      }
      const h = dropout(decoderNorm(x));
      const logits = outputLayer(config.tiedOutput ? scale(h, config.width ** -0.5) : h, target, output);
      return { logits, present, attention };
    },
  };
}

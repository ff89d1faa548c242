import { type Int8Matrix, quantize, toFloat } from "../graph/int8.ts";
import { inInt8, type Model } from "../models/model.ts";
import { type Random, randomFrom } from "../random.ts";

/** Rounds up or down by chance, so that each value is right on average. */
function quantizeUnbiased(matrix: Float32Array, { scales }: Int8Matrix, random: Random): Int8Matrix {
  const width = matrix.length / scales.length;
  return quantize(
    matrix.map((value, i) => value + (random() - 0.5) * scales[Math.floor(i / width)]!),
    scales.length,
  );
}

/**
 * A tuned model in int8. A short run moves most weights by less than half a step of int8, so where the base was in
 * int8 already, rounding to the nearest step would put them back where they began.
 */
export function roundedModel<T>(tuned: Model<T>, base: Model<T>, seed: number): Model<T> {
  const weights = new Map(tuned.weights);
  for (const [name, before] of base.weights) {
    if (before instanceof Float32Array) continue;
    const [start, end] = [toFloat(before), toFloat(tuned.weights.get(name)!)];
    const moved = end.some((value, i) => value !== start[i]);
    weights.set(name, moved ? quantizeUnbiased(end, before, randomFrom(seed, "rounding", name)) : before);
  }
  return inInt8({ ...tuned, weights });
}

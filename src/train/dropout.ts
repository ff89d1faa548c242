import { input, mul, window } from "../graph/ops.ts";
import { elementCount, type Shape, type Sizes, sizeOf } from "../graph/tensor.ts";
import { type Dropout, noDropout } from "../models/network.ts";
import { below, randomFrom } from "../random.ts";

/** The number of places where a mask may start. */
const STARTS = 2 ** 20;

/**
 * Dropout whose masks follow from the seed and the step. Drawing them afresh would cost as much as a layer, so each
 * is a window, at a random place, on one long mask that is drawn once.
 */
export function seededDropout(rate: number, seed: number) {
  const [poolInput, startsInput] = [
    input("dropoutPool", "float32", ["pool"]),
    input("dropoutStarts", "int32", ["masks"]),
  ];
  const shapes: Shape[] = [];
  let pool = new Float32Array(0);

  const apply: Dropout =
    rate === 0 ? noDropout : (x) => mul(x, window(poolInput, startsInput, shapes.push(x.shape) - 1, x.shape));

  function feeds(sizes: Sizes, ...keys: number[]) {
    const needed = STARTS + Math.max(0, ...shapes.map((shape) => elementCount(shape.map((dim) => sizeOf(dim, sizes)))));
    if (pool.length < needed) {
      // A longer pool begins with the shorter one, so it does not matter when it grows.
      const random = randomFrom(seed, "dropout pool");
      pool = new Float32Array(2 * needed).map(() => (random() < rate ? 0 : 1 / (1 - rate)));
    }
    const random = randomFrom(seed, "dropout", ...keys);
    return {
      feeds: { dropoutPool: pool, dropoutStarts: Int32Array.from(shapes, () => below(STARTS, random)) },
      sizes: { pool: pool.length, masks: shapes.length },
    };
  }

  return { apply, feeds };
}

import { input } from "../graph/ops.ts";
import type { Shortlist } from "../models/network.ts";
import { randomFrom } from "../random.ts";

/**
 * A sampled softmax. A step scores the pieces of its batch, the `common` first pieces, and each later piece i with
 * probability common / i, since the vocabulary is in order of frequency. A sampled piece stands for those left out.
 */
export function sampledShortlist(common: number, vocabulary: number, seed: number) {
  const inputs: Shortlist = {
    pieces: input("shortlist", "int32", ["V"]),
    bias: input("shortlistBias", "float32", ["V"]),
    sourcePlaces: input("sourcePlaces", "int32", ["S", "B"]),
  };

  function feeds(labels: Int32Array, sourceTokens: Int32Array, ...keys: number[]) {
    const random = randomFrom(seed, "shortlist", ...keys);
    const places = new Map([...new Set([...labels, ...sourceTokens])].map((id, place) => [id, place]));
    const [ids, bias] = [[...places.keys()], Array<number>(places.size).fill(0)];
    for (let id = 0; id < vocabulary; id++) {
      const chance = Math.min(1, common / id);
      if (places.has(id) || random() >= chance) continue;
      ids.push(id);
      bias.push(-Math.log(chance));
    }
    return {
      feeds: {
        shortlist: Int32Array.from(ids),
        shortlistBias: Float32Array.from(bias),
        labels: labels.map((id) => places.get(id)!),
        sourcePlaces: sourceTokens.map((id) => places.get(id)!),
      },
      sizes: { V: ids.length },
    };
  }

  return { inputs, feeds };
}

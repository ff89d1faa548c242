import type { Weight } from "../graph/tensor.ts";
import { isLargeMatrix, networkOf } from "../models/model.ts";
import type { RuntimeOptions } from "../runtime/program.ts";
import { adamw, normOf } from "./adamw.ts";
import type { RunState } from "./checkpoint.ts";
import { compileMuon } from "./muon.ts";
import { tuningOf } from "./tuning.ts";

export interface Optimiser {
  /** `factor` multiplies the recipe's rates. Returns the gradient's norm; if that is not finite, nothing changes. */
  update(gradients: readonly Float32Array[], step: number, factor: number): Promise<number>;
  release(): Promise<void>;
}

/** AdamW, but for the hidden matrices of a recipe with a `muonRate`. */
export async function optimiserOf(
  { model, recipe, parameters }: RunState,
  runtime: RuntimeOptions,
): Promise<Optimiser> {
  const network = networkOf(model.config);
  const { trained } = tuningOf(network, recipe);
  const { muonRate = 0, learningRate, weightDecay, clip } = recipe;
  const muon = muonRate > 0 ? await compileMuon(runtime) : undefined;
  const isTable = (weight: Weight) => network.vocabularyWeights.includes(weight) || /positions$/.test(weight.args.name);
  const byMuon = trained.map((weight) => muon !== undefined && isLargeMatrix(weight) && !isTable(weight));
  const byAdam = <T>(items: readonly T[]) => items.filter((_, i) => !byMuon[i]);
  const all = [...parameters.values()];

  return {
    async update(gradients, step, factor) {
      const norm = normOf(gradients);
      if (!Number.isFinite(norm)) return norm;
      adamw(byAdam(all), byAdam(gradients), { ...recipe, step, rate: learningRate * factor, norm });
      const settings = { rate: muonRate * factor, weightDecay, clipping: Math.min(1, clip / norm) };
      for (const [i, { shape }] of trained.entries())
        if (byMuon[i]) await muon!.update(all[i]!, gradients[i]!, shape[0]!, settings);
      return norm;
    },
    release: async () => muon?.release(),
  };
}

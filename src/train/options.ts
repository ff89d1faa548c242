import { z } from "zod";
import { DEVICES, type Device } from "../runtime/device.ts";
import { check, functionSchema, signalSchema } from "../schema.ts";
import type { RecipeFields } from "./recipe.ts";

/** One step of a run, as reported to `onProgress` and written to its log. */
export interface TrainProgress {
  /** Steps done, and steps planned. */
  readonly step: number;
  readonly steps: number;
  /** Pairs seen, and seconds spent, over all of the run's sittings. */
  readonly pairs: number;
  readonly seconds: number;
  /** Cross-entropy a token, on this step's batch. */
  readonly loss: number;
  /** The same on the validation pairs, at the steps where it is measured. */
  readonly validLoss?: number;
  /** Their iBLEU-0.8 at those steps, if the recipe validates by it. */
  readonly validIbleu?: number;
  readonly learningRate: number;
  readonly gradientNorm: number;
}

export interface TrainOptions {
  /** The folder for the model, its checkpoint and its log. */
  readonly out: string;
  /** The model to start from: a folder, or a T5 on Hugging Face. Default: the recipe's, or else the bundled model. */
  readonly from?: string | undefined;
  /** A recipe's file, or its fields. */
  readonly recipe?: string | RecipeFields | undefined;
  /** A table of pairs to validate on. Default: the recipe's, or else a twentieth of the pairs. */
  readonly valid?: string | undefined;
  /** Stop once the run has done this many steps. The schedule stays the recipe's, so the run can be resumed. */
  readonly maxSteps?: number | undefined;
  /** Stop, likewise, after training for this long. */
  readonly maxMinutes?: number | undefined;
  /** Go on from the checkpoint in `out`, if there is one. */
  readonly resume?: boolean | undefined;
  /** Time between checkpoints. Default: 2. */
  readonly checkpointMinutes?: number | undefined;
  readonly threads?: number | undefined;
  /** Where the arithmetic runs. Default: `cpu`. */
  readonly device?: Device | undefined;
  /** Stops the run after its current step, with a checkpoint and a model. */
  readonly signal?: AbortSignal | undefined;
  readonly onProgress?: ((progress: TrainProgress) => void) | undefined;
  /** Told of pairs that are left out, and of downloads. Default: `console.warn`. */
  readonly onWarning?: ((message: string) => void) | undefined;
}

export interface TrainResult {
  readonly step: number;
  readonly steps: number;
  /** `paused` runs can be resumed; `no-improvement` is early stopping. */
  readonly outcome: "finished" | "no-improvement" | "paused";
  /** The step whose weights were saved: the best one on the validation pairs, or the last without any. */
  readonly savedStep: number;
  readonly validLoss?: number;
  readonly validIbleu?: number;
}

export const trainSchema = z.strictObject({
  out: z.string().min(1),
  from: z.string().optional(),
  recipe: z.unknown().optional(),
  valid: z.string().optional(),
  maxSteps: z.int().min(1).optional(),
  maxMinutes: z.number().positive().optional(),
  resume: z.boolean().optional(),
  checkpointMinutes: z.number().min(0).optional(),
  threads: z.int().min(1).max(256).optional(),
  device: z.enum(DEVICES).optional(),
  signal: signalSchema,
  onProgress: functionSchema.optional(),
  onWarning: functionSchema.optional(),
} satisfies Record<keyof TrainOptions, unknown>);

export function checkOptions(options: TrainOptions): void {
  check(trainSchema, options);
}

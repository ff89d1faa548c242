import { join } from "node:path";
import { z } from "zod";
import { writeFileAtomic } from "../formats/atomic.ts";
import { readPart } from "../models/folder.ts";
import { type AnyModel, networkOf, parseConfig, tensorsOf, weightsFrom } from "../models/model.ts";
import { parseSafetensors, serializeSafetensors } from "../models/safetensors.ts";
import { parseWith, refuseNewer } from "../schema.ts";
import { Tokenizer, tokenizerFile } from "../text/tokenizer.ts";
import { WordPiece } from "../text/wordpiece.ts";
import type { Parameter } from "./adamw.ts";
import { parseRecipe, type Recipe } from "./recipe.ts";
import { tuningOf } from "./tuning.ts";

export const CHECKPOINT = "checkpoint.safetensors";
const VERSION = 1;

const count = z.int().min(0);
const progressSchema = z.strictObject({
  step: count,
  pairs: count,
  seconds: z.number(),
  /** The length of the log when this was saved. */
  logBytes: count,
  best: z.strictObject({ step: count, loss: z.number(), ibleu: z.number().optional() }).optional(),
  /** Validations since the best one. */
  stale: count,
});
export type Progress = z.infer<typeof progressSchema>;

const headerSchema = z.strictObject({
  format: z.literal("parakeep-checkpoint"),
  version: z.literal(VERSION),
  config: z.unknown(),
  tokenizer: z.unknown(),
  recipe: z.unknown(),
  data: z.string(),
  progress: progressSchema,
  parameters: z.record(z.string(), z.strictObject({ pace: z.number(), decays: z.boolean() })),
});

/** All that a run needs to go on, but for its pairs. */
export interface RunState {
  /** The model that the run started from. */
  readonly model: AnyModel;
  readonly recipe: Recipe;
  /** A digest of the pairs, to tell whether a resumed run has the same. */
  readonly data: string;
  readonly parameters: ReadonlyMap<string, Parameter>;
  readonly progress: Progress;
  /** The parameters' values at `progress.best`. */
  best?: Readonly<Record<string, Float32Array>> | undefined;
}

const PARTS = ["values", "mean", "variance"] as const;

export async function writeCheckpoint(
  folder: string,
  { model, recipe, data, parameters, progress, best }: RunState,
): Promise<void> {
  const tensors = tensorsOf(model);
  const put = (name: string, data: Float32Array) => tensors.set(name, { shape: [data.length], data });
  for (const [name, parameter] of parameters) {
    for (const part of PARTS) put(`${part}/${name}`, parameter[part]);
    if (best) put(`best/${name}`, best[name]!);
  }
  const header: z.infer<typeof headerSchema> = {
    format: "parakeep-checkpoint",
    version: VERSION,
    config: model.config,
    tokenizer: model.tokenizer.file,
    recipe,
    data,
    progress,
    parameters: Object.fromEntries([...parameters].map(([name, { pace, decays }]) => [name, { pace, decays }])),
  };
  await writeFileAtomic(
    join(folder, CHECKPOINT),
    serializeSafetensors({ tensors, metadata: { run: JSON.stringify(header) } }),
  );
}

function parseCheckpoint(bytes: Uint8Array): RunState {
  const { tensors, metadata } = parseSafetensors(bytes);
  const json: unknown = JSON.parse(metadata.run ?? "null");
  refuseNewer(json, VERSION);
  const header = parseWith(headerSchema, json);
  const [config, recipe] = [parseConfig(header.config), parseRecipe(header.recipe)];
  const get = (name: string) => {
    const data = tensors.get(name)?.data;
    if (!(data instanceof Float32Array)) throw new Error(`it lacks the tensor "${name}"`);
    return data;
  };
  const names = tuningOf(networkOf(config), recipe).trained.map(({ args }) => args.name);
  const parameterOf = (name: string): Parameter => {
    const settings = header.parameters[name];
    if (!settings) throw new Error(`it lacks the settings of "${name}"`);
    return { ...settings, values: get(`values/${name}`), mean: get(`mean/${name}`), variance: get(`variance/${name}`) };
  };
  const tokenizer = config.preprocessing
    ? new WordPiece(header.tokenizer)
    : new Tokenizer(parseWith(tokenizerFile, header.tokenizer));
  return {
    model: { config, tokenizer, weights: weightsFrom(tensors, config) },
    recipe,
    data: header.data,
    parameters: new Map(names.map((name) => [name, parameterOf(name)])),
    progress: header.progress,
    best: header.progress.best && Object.fromEntries(names.map((name) => [name, get(`best/${name}`)])),
  };
}

export const readCheckpoint = (folder: string): Promise<RunState> => readPart(folder, CHECKPOINT, parseCheckpoint);

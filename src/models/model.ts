import { z } from "zod";
import { InputError } from "../errors.ts";
import { quantize, type Weights, type WeightValues } from "../graph/int8.ts";
import { elementCount, type Weight } from "../graph/tensor.ts";
import { parseWith, refuseNewer } from "../schema.ts";
import { decodingSettings } from "../search/methods.ts";
import type { Tokenizer } from "../text/tokenizer.ts";
import type { WordPiece } from "../text/wordpiece.ts";
import { lstm, lstmConfig } from "./lstm.ts";
import type { Network } from "./network.ts";
import type { StoredTensor } from "./safetensors.ts";
import { t5, t5Config } from "./t5.ts";
import { transformer, transformerConfig } from "./transformer.ts";

const VERSION = 1;

export const configSchema = z.strictObject({
  format: z.literal("parakeep-model"),
  version: z.literal(VERSION),
  network: z.discriminatedUnion("type", [t5Config, transformerConfig, lstmConfig]),
  /** Without it, text is read as typed. */
  preprocessing: z.literal("paper").optional(),
  /** How `evaluate` decodes, unless told otherwise. */
  decoding: decodingSettings.optional(),
  /** By a model that was trained from nothing. */
  pairsSeen: z.int().min(0).optional(),
});
export type ModelConfig = z.infer<typeof configSchema>;
type NetworkConfig = ModelConfig["network"];

/** A T5, which paraphrases text as it is typed, unless it has another kind of tokenizer. */
export interface Model<T = Tokenizer> {
  readonly config: ModelConfig;
  readonly tokenizer: T;
  readonly weights: Weights;
}

/** That, or one of the paper's models, which read and write the benchmark's stemmed text. */
export type AnyModel = Model<Tokenizer | WordPiece>;

export function refusePaperModel({ preprocessing }: ModelConfig, name: string): void {
  if (!preprocessing) return;
  throw new InputError(
    "benchmark-model",
    `${name} is one of the paper's models, which read and write stemmed text cut to 20 pieces. ` +
      "It cannot paraphrase or be fine-tuned; score it with parakeep evaluate.",
  );
}

export const configOf = (network: NetworkConfig): ModelConfig => ({
  format: "parakeep-model",
  version: VERSION,
  network,
});

export function parseConfig(value: unknown): ModelConfig {
  refuseNewer(value, VERSION);
  const config = parseWith(configSchema, value);
  const expected = config.network.type === "t5" ? undefined : "paper";
  if (config.preprocessing !== expected)
    throw new Error(`preprocessing: expected ${expected ?? "none"} for a network of type ${config.network.type}`);
  return config;
}

export function networkOf({ network }: ModelConfig): Network {
  if (network.type === "t5") return t5(network);
  return network.type === "lstm" ? lstm(network) : transformer(network);
}

export const parameterCount = (config: ModelConfig): number =>
  networkOf(config).weights.reduce((total, { shape }) => total + elementCount(shape), 0);

export const hasActions = ({ network }: ModelConfig): boolean => network.type === "t5" || network.actions !== "none";

/** Norms and small tables, of actions or T5's position buckets, cost little in full precision. */
export const isLargeMatrix = ({ shape }: Weight): boolean => shape.length === 2 && Math.min(...shape) >= 32;

export function inInt8<T>(model: Model<T>): Model<T> {
  const weights = new Map(model.weights);
  for (const { args, shape } of networkOf(model.config).weights.filter(isLargeMatrix)) {
    const values = weights.get(args.name);
    if (values instanceof Float32Array) weights.set(args.name, quantize(values, shape[0]!));
  }
  return { ...model, weights };
}

/** An int8 matrix is stored under its name, with its rows' scales under `<name>.scales`. */
export function tensorsOf({ config, weights }: AnyModel): Map<string, StoredTensor> {
  const tensors = new Map<string, StoredTensor>();
  for (const { args, shape } of networkOf(config).weights) {
    const values = weights.get(args.name)!;
    tensors.set(args.name, { shape, data: values instanceof Float32Array ? values : values.data });
    if ("scales" in values) tensors.set(`${args.name}.scales`, { shape: [values.scales.length], data: values.scales });
  }
  return tensors;
}

/** The weights that the configuration calls for, checked against it. */
export function weightsFrom(tensors: ReadonlyMap<string, StoredTensor>, config: ModelConfig): Weights {
  function dataOf(name: string, shape: readonly number[]): StoredTensor["data"] {
    const tensor = tensors.get(name);
    if (!tensor) throw new Error(`it lacks the tensor "${name}"`);
    if (`${tensor.shape}` !== `${shape}`)
      throw new Error(`"${name}" has the shape [${tensor.shape}], but the configuration calls for [${shape}]`);
    return tensor.data;
  }
  function valuesOf(name: string, shape: readonly number[]): WeightValues {
    const data = dataOf(name, shape);
    if (data instanceof Float32Array) return data;
    const scales = dataOf(`${name}.scales`, shape.slice(0, 1));
    if (scales instanceof Int8Array) throw new Error(`"${name}.scales" is not of type F32`);
    return { data, scales };
  }
  return new Map(networkOf(config).weights.map(({ args, shape }) => [args.name, valuesOf(args.name, shape)]));
}

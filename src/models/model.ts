import { z } from "zod";
import { quantize, type Weights, type WeightValues } from "../graph/int8.ts";
import type { Weight } from "../graph/tensor.ts";
import { parseWith, refuseNewer } from "../schema.ts";
import type { Tokenizer } from "../text/tokenizer.ts";
import type { Network } from "./network.ts";
import type { StoredTensor } from "./safetensors.ts";
import { t5, t5Config } from "./t5.ts";

const VERSION = 1;

const configSchema = z.strictObject({
  format: z.literal("parakeep-model"),
  version: z.literal(VERSION),
  network: z.discriminatedUnion("type", [t5Config]),
});
export type ModelConfig = z.infer<typeof configSchema>;
type NetworkConfig = ModelConfig["network"];

export interface Model {
  readonly config: ModelConfig;
  readonly tokenizer: Tokenizer;
  readonly weights: Weights;
}

export const configOf = (network: NetworkConfig): ModelConfig => ({
  format: "parakeep-model",
  version: VERSION,
  network,
});

export function parseConfig(value: unknown): ModelConfig {
  refuseNewer(value, VERSION);
  return parseWith(configSchema, value);
}

const NETWORKS: { [C in NetworkConfig as C["type"]]: (config: C) => Network } = { t5 };

export const networkOf = ({ network }: ModelConfig): Network => NETWORKS[network.type](network);

/** Norms and small tables, of actions or positions, cost little in full precision. */
export const isLargeMatrix = ({ shape }: Weight): boolean => shape.length === 2 && Math.min(...shape) >= 32;

export function inInt8(model: Model): Model {
  const weights = new Map(model.weights);
  for (const { args, shape } of networkOf(model.config).weights.filter(isLargeMatrix)) {
    const values = weights.get(args.name);
    if (values instanceof Float32Array) weights.set(args.name, quantize(values, shape[0]!));
  }
  return { ...model, weights };
}

/** An int8 matrix is stored under its name, with its rows' scales under `<name>.scales`. */
export function tensorsOf({ config, weights }: Model): Map<string, StoredTensor> {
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

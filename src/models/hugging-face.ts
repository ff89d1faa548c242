import { z } from "zod";
import { elementCount } from "../graph/tensor.ts";
import { parseWith } from "../schema.ts";
import { isHuggingFace, readModel, readPart, readTokenizer } from "./folder.ts";
import { download, isHubName } from "./hub.ts";
import { configOf, type Model, type ModelConfig, networkOf, weightsFrom } from "./model.ts";
import { FILES, parseJson } from "./parts.ts";
import { parseSafetensors, type StoredTensor } from "./safetensors.ts";
import { t5Config } from "./t5.ts";

const theirConfig = z.looseObject({
  model_type: z.literal("t5", "only T5 models can be imported"),
  d_model: z.number(),
  d_kv: z.number(),
  d_ff: z.number(),
  num_heads: z.number(),
  num_layers: z.number(),
  num_decoder_layers: z.number().nullish(),
  feed_forward_proj: t5Config.shape.feedForward.default("relu"),
  relative_attention_num_buckets: z.number().default(32),
  relative_attention_max_distance: z.number().default(128),
  layer_norm_epsilon: z.number().default(1e-6),
  tie_word_embeddings: z.boolean().default(true),
  scale_decoder_outputs: z.boolean().optional(),
});

function convertConfig(json: unknown, vocabulary: number): ModelConfig {
  const theirs = parseWith(theirConfig, json);
  return configOf(
    parseWith(t5Config, {
      type: "t5",
      vocabulary,
      width: theirs.d_model,
      heads: theirs.num_heads,
      headWidth: theirs.d_kv,
      feedForwardWidth: theirs.d_ff,
      feedForward: theirs.feed_forward_proj,
      encoderLayers: theirs.num_layers,
      decoderLayers: theirs.num_decoder_layers ?? theirs.num_layers,
      buckets: theirs.relative_attention_num_buckets,
      maxDistance: theirs.relative_attention_max_distance,
      epsilon: theirs.layer_norm_epsilon,
      // Transformers 5 saves every T5 as tied, and marks the untied ones by not scaling their output.
      tiedOutput: theirs.scale_decoder_outputs ?? theirs.tie_word_embeddings,
    }),
  );
}

/** Hugging Face's name for one of our weights. */
export function theirName(name: string, gated: boolean): string {
  if (name === "words") return "shared.weight";
  if (name === "output") return "lm_head.weight";
  const [stack, layer, block, part] = name.split(".");
  if (layer === "norm") return `${stack}.final_layer_norm.weight`;
  if (layer === "positions") return `${stack}.block.0.layer.0.SelfAttention.relative_attention_bias.weight`;
  const index = block === "self" ? 0 : block === "cross" || stack === "encoder" ? 1 : 2;
  const prefix = `${stack}.block.${layer}.layer.${index}`;
  if (part === "norm") return `${prefix}.layer_norm.weight`;
  if (block !== "feedForward")
    return `${prefix}.${block === "self" ? "SelfAttention" : "EncDecAttention"}.${part![0]}.weight`;
  return `${prefix}.DenseReluDense.${part === "down" ? "wo" : part === "gate" ? "wi_0" : gated ? "wi_1" : "wi"}.weight`;
}

function convertTensors(theirs: ReadonlyMap<string, StoredTensor>, config: ModelConfig): Map<string, StoredTensor> {
  const network = networkOf(config);
  const gated = network.weights.some(({ args }) => args.name.endsWith(".gate"));
  const tensors = new Map<string, StoredTensor>();
  for (const weight of network.weights) {
    const { args, shape } = weight;
    if (network.sizedLike.has(weight)) {
      tensors.set(args.name, { shape, data: new Float32Array(elementCount(shape)) });
      continue;
    }
    const name = theirName(args.name, gated);
    const tensor = theirs.get(name);
    if (!tensor) throw new Error(`it lacks the tensor "${name}"`);
    // Their embeddings have spare rows after the last piece.
    const hasSpareRows = network.vocabularyWeights.includes(weight) && tensor.shape[0]! > shape[0]!;
    tensors.set(
      args.name,
      hasSpareRows
        ? { shape: tensor.shape.with(0, shape[0]!), data: tensor.data.subarray(0, elementCount(shape)) }
        : tensor,
    );
  }
  return tensors;
}

const checkKind = (folder: string) =>
  readPart(folder, FILES.config, (bytes) => parseWith(theirConfig, parseJson(bytes)));

/** One of our models, or Hugging Face's T5 with a zero action embedding, from a folder or by its name there. */
export async function importModel(from: string, onDownload?: (message: string) => void): Promise<Model> {
  const remote = isHubName(from);
  const folder = remote ? await download(from, [FILES.config]) : from;
  const theirs = isHuggingFace(await readPart(folder, FILES.config, parseJson));
  // Before the large files, which would be fetched in vain.
  if (theirs) await checkKind(folder);
  if (remote) await download(from, [FILES.tokenizer, FILES.weights], onDownload);
  if (!theirs) return readModel(folder);
  const tokenizer = await readTokenizer(folder);
  const config = await readPart(folder, FILES.config, (bytes) => convertConfig(parseJson(bytes), tokenizer.size));
  const weights = await readPart(folder, FILES.weights, (bytes) =>
    weightsFrom(convertTensors(parseSafetensors(bytes).tensors, config), config),
  );
  return { config, tokenizer, weights };
}

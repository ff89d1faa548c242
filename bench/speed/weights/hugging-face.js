import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { ACTIONS } from "../../../dist/actions/action.js";
import { toFloat } from "../../../dist/graph/int8.js";
import { theirName } from "../../../dist/models/hugging-face.js";
import { networkOf } from "../../../dist/models/model.js";
import { serializeSafetensors } from "../../../dist/models/safetensors.js";

const theirConfig = (network, tokenizer) => ({
  model_type: "t5",
  is_encoder_decoder: true,
  vocab_size: network.vocabulary,
  d_model: network.width,
  d_kv: network.headWidth,
  d_ff: network.feedForwardWidth,
  num_heads: network.heads,
  num_layers: network.encoderLayers,
  num_decoder_layers: network.decoderLayers,
  relative_attention_num_buckets: network.buckets,
  relative_attention_max_distance: network.maxDistance,
  layer_norm_epsilon: network.epsilon,
  pad_token_id: tokenizer.start,
  decoder_start_token_id: tokenizer.start,
  eos_token_id: tokenizer.end,
});

/** Writes the weights in float32. Their T5 has no action embedding, so the Optional row goes beside them. */
export async function writeHuggingFace({ config, tokenizer, weights }, folder) {
  const { network } = config;
  if (network.feedForward !== "relu" || !network.tiedOutput)
    throw new Error("Only a T5 of t5-small's kind, with ReLU and a tied output, can be converted for the peers.");
  const tensors = new Map(
    networkOf(config)
      .weights.filter(({ args }) => args.name !== "actions")
      .map(({ args, shape }) => [theirName(args.name, false), { shape, data: toFloat(weights.get(args.name)) }]),
  );
  const at = ACTIONS.indexOf("optional") * network.width;
  const files = {
    "model.safetensors": serializeSafetensors({ tensors, metadata: { format: "pt" } }),
    "optional.json": JSON.stringify([...toFloat(weights.get("actions")).subarray(at, at + network.width)]),
    "config.json": JSON.stringify(theirConfig(network, tokenizer)),
    "tokenizer.json": JSON.stringify(tokenizer.file),
  };
  for (const [file, contents] of Object.entries(files)) await writeFile(join(folder, file), contents);
}

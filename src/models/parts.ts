// The files of a model folder, parsed from their bytes, whether those come from a disk or from the network.
import { InputError } from "../errors.ts";
import { parseWith } from "../schema.ts";
import { Tokenizer, tokenizerFile } from "../text/tokenizer.ts";
import { type ModelConfig, weightsFrom } from "./model.ts";
import { parseSafetensors } from "./safetensors.ts";

/** Our folders and Hugging Face's use the same names. */
export const FILES = { config: "config.json", tokenizer: "tokenizer.json", weights: "model.safetensors" } as const;

export const parseJson = (bytes: Uint8Array): unknown => JSON.parse(new TextDecoder().decode(bytes));

export const parseTokenizer = (bytes: Uint8Array) => new Tokenizer(parseWith(tokenizerFile, parseJson(bytes)));

export const parseWeights = (bytes: Uint8Array, config: ModelConfig) =>
  weightsFrom(parseSafetensors(bytes).tensors, config);

export function checkVocabulary({ size }: { size: number }, { network }: ModelConfig, path: string): void {
  if (size === network.vocabulary) return;
  throw new InputError(
    "model-damaged",
    `Cannot use ${path}: it has ${size} pieces, but the model has ${network.vocabulary}.`,
  );
}

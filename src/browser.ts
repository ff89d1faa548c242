import { z } from "zod";
import { reading } from "./errors.ts";
import { type Model, parseConfig, refusePaperModel, weightsFrom } from "./models/model.ts";
import { parseSafetensors } from "./models/safetensors.ts";
import { Engine } from "./paraphraser/engine.ts";
import { LoadedParaphraser } from "./paraphraser/loaded.ts";
import { check } from "./paraphraser/options.ts";
import { type DownloadProgress, download } from "./runtime/download.ts";
import { parseWith } from "./schema.ts";
import { Tokenizer, tokenizerFile } from "./text/tokenizer.ts";

export { InputError } from "./errors.ts";
export type { Alternative, AlternativesOptions } from "./paraphraser/alternatives.ts";
export type { Item, Mark, ParaphraseManyOptions, ParaphraseOptions } from "./paraphraser/options.ts";
export type { Candidate, Result } from "./paraphraser/result.ts";
export type { Span } from "./text/span.ts";

export interface LoadOptions {
  /** The URL of a model folder, such as a copy of this package's `model`. */
  readonly model: string | URL;
  /** Told how much of the weights has arrived. */
  readonly onProgress?: DownloadProgress | undefined;
}

const loadSchema = z.strictObject({
  model: z.union([z.string(), z.instanceof(URL)], "expected the URL of a model folder"),
  onProgress: z.custom((value) => typeof value === "function", "expected a function").optional(),
} satisfies Record<keyof LoadOptions, unknown>);

const parseJson = (bytes: Uint8Array): unknown => JSON.parse(new TextDecoder().decode(bytes));

async function fetchModel({ model, onProgress }: LoadOptions): Promise<Model> {
  async function part<T>(file: string, parse: (bytes: Uint8Array) => T, onProgress?: DownloadProgress): Promise<T> {
    const url = `${String(model).replace(/\/$/, "")}/${file}`;
    const bytes = await download(url, onProgress);
    return reading("model-damaged", `Cannot use ${url}`, () => parse(bytes));
  }
  const config = await part("config.json", (bytes) => parseConfig(parseJson(bytes)));
  refusePaperModel(config, String(model));
  function parseTokenizer(bytes: Uint8Array): Tokenizer {
    const tokenizer = new Tokenizer(parseWith(tokenizerFile, parseJson(bytes)));
    if (tokenizer.size === config.network.vocabulary) return tokenizer;
    throw new Error(`it has ${tokenizer.size} pieces, but the model has ${config.network.vocabulary}`);
  }
  const [tokenizer, weights] = await Promise.all([
    part("tokenizer.json", parseTokenizer),
    part("model.safetensors", (bytes) => weightsFrom(parseSafetensors(bytes).tensors, config), onProgress),
  ]);
  return { config, tokenizer, weights };
}

/** The library for a browser. The arithmetic holds up its thread, so use it in a web worker. */
export class Paraphraser extends LoadedParaphraser {
  static async load(options: LoadOptions): Promise<Paraphraser> {
    check(loadSchema, options);
    return new Paraphraser(await Engine.open(await fetchModel(options), {}));
  }
}

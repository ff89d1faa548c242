import { z } from "zod";
import { reading } from "./errors.ts";
import { LoadedParaphraser } from "./library/loaded.ts";
import { type Model, parseConfig, refusePaperModel } from "./models/model.ts";
import { checkVocabulary, FILES, parseJson, parseTokenizer, parseWeights } from "./models/parts.ts";
import { Engine } from "./paraphraser/engine.ts";
import { type DownloadProgress, download } from "./runtime/download.ts";
import { check, functionSchema } from "./schema.ts";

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
  onProgress: functionSchema.optional(),
} satisfies Record<keyof LoadOptions, unknown>);

async function fetchModel({ model, onProgress }: LoadOptions): Promise<Model> {
  const urlOf = (file: string) => `${String(model).replace(/\/$/, "")}/${file}`;
  async function part<T>(file: string, parse: (bytes: Uint8Array) => T, onProgress?: DownloadProgress): Promise<T> {
    const bytes = await download(urlOf(file), onProgress);
    return reading("model-damaged", `Cannot use ${urlOf(file)}`, () => parse(bytes));
  }
  const config = await part(FILES.config, (bytes) => parseConfig(parseJson(bytes)));
  refusePaperModel(config, String(model));
  const [tokenizer, weights] = await Promise.all([
    part(FILES.tokenizer, parseTokenizer),
    part(FILES.weights, (bytes) => parseWeights(bytes, config), onProgress),
  ]);
  checkVocabulary(tokenizer, config, urlOf(FILES.tokenizer));
  return { config, tokenizer, weights };
}

/** The library for a browser. The arithmetic holds up its thread, so use it in a web worker. */
export class Paraphraser extends LoadedParaphraser {
  static async load(options: LoadOptions): Promise<Paraphraser> {
    check(loadSchema, options);
    return new Paraphraser(await Engine.open(await fetchModel(options), {}));
  }
}

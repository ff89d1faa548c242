import { mkdir, readFile, stat } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { InputError, messageOf, reading } from "../errors.ts";
import { writeFileAtomic } from "../formats/atomic.ts";
import type { Tokenizer } from "../text/tokenizer.ts";
import type { WordPiece } from "../text/wordpiece.ts";
import { type AnyModel, type Model, type ModelConfig, parseConfig, refusePaperModel, tensorsOf } from "./model.ts";
import { checkVocabulary, FILES, parseJson, parseTokenizer, parseWeights } from "./parts.ts";
import { serializeSafetensors } from "./safetensors.ts";

export const BUNDLED_MODEL = fileURLToPath(new URL("../../model", import.meta.url));

/** Reads and parses one file of a model; any failure is an InputError that names the file and the cause. */
export async function readPart<T>(folder: string, file: string, parse: (bytes: Uint8Array) => T): Promise<T> {
  const path = join(folder, file);
  const bytes = await readFile(path).catch(async (cause: NodeJS.ErrnoException) => {
    const found = await stat(folder).catch(() => undefined);
    if (!found) throw new InputError("model-missing", `The model folder ${folder} does not exist.`);
    if (!found.isDirectory()) throw new InputError("model-missing", `${folder} is a file; give the model's folder.`);
    if (cause.code === "ENOENT") throw new InputError("model-damaged", `The model folder ${folder} has no ${file}.`);
    throw new InputError("model-damaged", `Cannot read ${path}: ${messageOf(cause)}.`, { cause });
  });
  return reading("model-damaged", `Cannot use ${path}`, () => parse(bytes));
}

export const isHuggingFace = (config: unknown): boolean =>
  typeof config === "object" && config !== null && "model_type" in config;

export const readTokenizer = (folder: string): Promise<Tokenizer> => readPart(folder, FILES.tokenizer, parseTokenizer);

/** Its code is loaded only here, so that the bundled model starts without it. */
export async function readWordPiece(folder: string): Promise<WordPiece> {
  const { WordPiece } = await import("../text/wordpiece.ts");
  return readPart(folder, FILES.tokenizer, (bytes) => new WordPiece(parseJson(bytes)));
}

export const readConfig = (folder: string): Promise<ModelConfig> =>
  readPart(folder, FILES.config, (bytes) => {
    const json = parseJson(bytes);
    if (isHuggingFace(json)) throw new Error("it is a Hugging Face model; train it first, with parakeep train --from");
    return parseConfig(json);
  });

async function readRest<T extends { size: number }>(
  folder: string,
  config: ModelConfig,
  tokenizerIn: (folder: string) => Promise<T>,
): Promise<Model<T>> {
  const [tokenizer, weights] = await Promise.all([
    tokenizerIn(folder),
    readPart(folder, FILES.weights, (bytes) => parseWeights(bytes, config)),
  ]);
  checkVocabulary(tokenizer, config, join(folder, FILES.tokenizer));
  return { config, tokenizer, weights };
}

/** A model that can paraphrase. */
export async function readModel(folder: string): Promise<Model> {
  const config = await readConfig(folder);
  refusePaperModel(config, folder);
  return readRest(folder, config, readTokenizer);
}

export async function readAnyModel(folder: string): Promise<AnyModel> {
  const config = await readConfig(folder);
  return readRest<AnyModel["tokenizer"]>(folder, config, config.preprocessing ? readWordPiece : readTokenizer);
}

export async function writeModel(folder: string, model: AnyModel): Promise<void> {
  await mkdir(folder, { recursive: true });
  await writeFileAtomic(join(folder, FILES.weights), serializeSafetensors({ tensors: tensorsOf(model), metadata: {} }));
  await writeFileAtomic(join(folder, FILES.tokenizer), JSON.stringify(model.tokenizer.file));
  await writeFileAtomic(join(folder, FILES.config), `${JSON.stringify(model.config, null, 2)}\n`);
}

import { isDeepStrictEqual } from "node:util";
import { InputError, reading } from "../errors.ts";
import { elementCount } from "../graph/tensor.ts";
import { BERT, bertEmbeddings, bertTokenizer } from "../models/bert.ts";
import { readAnyModel } from "../models/folder.ts";
import type { Initial } from "../models/layers.ts";
import { lstm } from "../models/lstm.ts";
import { type AnyModel, configOf, type Model } from "../models/model.ts";
import { transformer } from "../models/transformer.ts";
import { type Random, randomFrom } from "../random.ts";
import type { WordPiece } from "../text/wordpiece.ts";
import type { Recipe } from "./recipe.ts";

/** By the method of Box and Muller, which gives two at a time. */
function normal(count: number, { mean, deviation }: Initial, random: Random): Float32Array {
  const values = new Float32Array(count);
  for (let i = 0; i < count; i += 2) {
    const [radius, angle] = [deviation * Math.sqrt(-2 * Math.log(1 - random())), 2 * Math.PI * random()];
    values[i] = mean + radius * Math.cos(angle);
    if (i + 1 < count) values[i + 1] = mean + radius * Math.sin(angle);
  }
  return values;
}

/** One of the paper's models, untrained. `texts` are those that it will be trained on. */
export async function newModel(
  design: NonNullable<Recipe["network"]>,
  recipe: Recipe,
  texts: Iterable<string>,
  onDownload: (message: string) => void,
): Promise<Model<WordPiece>> {
  const { bert = BERT, vocabulary, seed } = recipe;
  const whole = await bertTokenizer(bert, onDownload);
  const tokenizer = reading("bad-recipe", "Cannot use the recipe", () =>
    vocabulary ? whole.cutTo(texts, vocabulary === "used" ? undefined : vocabulary) : whole,
  );
  const network = { ...design, vocabulary: tokenizer.size };
  const pretrained =
    recipe.bertEmbeddings && network.type === "transformer"
      ? await bertEmbeddings(bert, tokenizer, network.encoder.width, onDownload)
      : undefined;
  const { initial } = network.type === "lstm" ? lstm(network) : transformer(network);
  const weights = new Map(
    [...initial].map(([{ args, shape }, start]) => [
      args.name,
      pretrained?.get(args.name) ?? normal(elementCount(shape), start, randomFrom(seed, "start", args.name)),
    ]),
  );
  return { config: { ...configOf(network), preprocessing: "paper" }, tokenizer, weights };
}

/** One of the paper's models, to be trained further. */
export async function earlierStage(design: NonNullable<Recipe["network"]>, folder: string): Promise<AnyModel> {
  const model = await readAnyModel(folder);
  if (isDeepStrictEqual(model.config.network, { ...design, vocabulary: model.tokenizer.size })) return model;
  throw new InputError("bad-option", `The recipe's network is not that of ${folder}, so it cannot start from there.`);
}

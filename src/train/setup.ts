import { createHash } from "node:crypto";
import { isDeepStrictEqual } from "node:util";
import { InputError, type Warn } from "../errors.ts";
import { MAX_PIECES } from "../models/feeds.ts";
import { BUNDLED_MODEL, readModel } from "../models/folder.ts";
import { importModel } from "../models/hugging-face.ts";
import type { AnyModel } from "../models/model.ts";
import { pruneVocabulary } from "../models/prune.ts";
import type { RunState } from "./checkpoint.ts";
import { type Data, loadData, type TrainingPair } from "./data.ts";
import { flawOf } from "./examples.ts";
import { earlierStage, newModel } from "./new-model.ts";
import type { TrainOptions } from "./options.ts";
import { savedState } from "./out.ts";
import { loadRecipe, type Recipe } from "./recipe.ts";
import { initialParameters } from "./tuning.ts";

type Tokenizer = AnyModel["tokenizer"];

const FLAWS = {
  "too long": `have more than ${MAX_PIECES} pieces on a side`,
  unspellable: "have characters in the target that are neither in the source nor in the vocabulary",
} as const;

function usable(name: string, pairs: readonly TrainingPair[], tokenizer: Tokenizer, warn: Warn): TrainingPair[] {
  const flaws = pairs.map((pair) => flawOf(pair, tokenizer));
  for (const [flaw, description] of Object.entries(FLAWS)) {
    const flawed = pairs.filter((_, i) => flaws[i] === flaw);
    if (flawed.length === 0) continue;
    warn(
      `${name}: left out ${flawed.length} of ${pairs.length} pairs that ${description}. The first begins "${flawed[0]!.source.slice(0, 50)}".`,
    );
  }
  return pairs.filter((_, i) => !flaws[i]);
}

function usableData({ sets, valid }: Data, tokenizer: Tokenizer, warn: Warn): Data {
  return {
    sets: sets.map((set) => {
      const pairs = usable(set.name, set.pairs, tokenizer, warn);
      if (pairs.length === 0) throw new InputError("no-pairs", `${set.name} has no pair to train on.`);
      return { ...set, pairs };
    }),
    valid: usable("Validation", valid, tokenizer, warn),
  };
}

function digestOf({ sets, valid }: Data): string {
  const hash = createHash("sha256");
  for (const pairs of [...sets.map((set) => set.pairs), valid]) {
    for (const { source, target } of pairs) hash.update(`${source}\0${target}\0`);
    hash.update("\n");
  }
  return hash.digest("hex");
}

async function startModel(data: Data, recipe: Recipe, from: string | undefined, warn: Warn): Promise<AnyModel> {
  const texts = () => data.sets.flatMap(({ pairs }) => pairs.flatMap(({ source, target }) => [source, target]));
  if (recipe.network && from !== undefined) return earlierStage(recipe.network, from);
  if (recipe.network) return newModel(recipe.network, recipe, texts(), warn);
  const model = await (from === undefined ? readModel(BUNDLED_MODEL) : importModel(from, warn));
  return typeof recipe.vocabulary === "number" ? pruneVocabulary(model, new Set(texts()), recipe.vocabulary) : model;
}

async function startState(data: Data, recipe: Recipe, from: string | undefined, warn: Warn): Promise<RunState> {
  const start = await startModel(data, recipe, from, warn);
  const model = recipe.decoding ? { ...start, config: { ...start.config, decoding: recipe.decoding } } : start;
  const progress = { step: 0, pairs: 0, seconds: 0, logBytes: 0, stale: 0 };
  return { model, recipe, data: digestOf(data), parameters: initialParameters(model, recipe), progress };
}

/** The state and the pairs of a new or resumed run. */
export async function setUp(pairs: string, options: TrainOptions): Promise<{ state: RunState; data: Data }> {
  const { out, onWarning = console.warn } = options;
  const saved = await savedState(out, options.resume ?? false);
  const recipe = saved && options.recipe === undefined ? saved.recipe : await loadRecipe(options.recipe ?? {});
  const differs = (what: string) =>
    new InputError("run-differs", `The run in ${out} began with ${what}. Give the same, or train into another folder.`);
  if (saved) {
    // `bert` only says where the tokenizer came from, and the checkpoint has it.
    const changed = Object.keys({ ...recipe, ...saved.recipe }).filter(
      (key) => key !== "bert" && !isDeepStrictEqual(recipe[key as keyof Recipe], saved.recipe[key as keyof Recipe]),
    );
    if (changed.length > 0) throw differs(`another recipe (${changed.join(", ")})`);
  }
  const data = await loadData(pairs, recipe, options.valid, onWarning);
  if (saved && saved.data !== digestOf(data)) throw differs("other training or validation pairs");
  const state = saved ?? (await startState(data, recipe, options.from ?? recipe.from, onWarning));
  const { sets, valid } = usableData(data, state.model.tokenizer, onWarning);
  if (valid.length === 0)
    onWarning("There are no pairs to validate on, so nothing stops the run if it overfits. Give some with --valid.");
  return { state, data: { sets, valid } };
}

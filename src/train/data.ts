import { stat } from "node:fs/promises";
import { dirname, resolve } from "node:path";
import { InputError, type Warn } from "../errors.ts";
import { type Pair, readColumns, readPairs } from "../formats/pairs.ts";
import { randomFrom, shuffled } from "../random.ts";
import { shareChanged } from "../text/change.ts";
import { factsDiffer } from "../text/facts.ts";
import { findWords, fold } from "../text/words.ts";
import type { Dataset, Recipe } from "./recipe.ts";

/** With `substitution`, the pair differs in one span, and teaches Change on that span alone. */
export type TrainingPair = Pair & { readonly substitution?: true };

export interface PairSet {
  readonly name: string;
  readonly pairs: readonly TrainingPair[];
  /** Its weight in the mix at the start and at the end of the run. */
  readonly share: readonly [number, number];
}
export type Data = { readonly sets: readonly PairSet[]; readonly valid: readonly TrainingPair[] };

const reversed = (pair: TrainingPair): TrainingPair => ({ ...pair, source: pair.target, target: pair.source });

async function readSubstitutes(path: string): Promise<TrainingPair[]> {
  const rows = await readColumns(path, ["sentence", "substitutes"]);
  return rows.flatMap(([sentence, substitutes]) => {
    const parts = sentence!.split("*");
    if (parts.length !== 3)
      throw new InputError("malformed-row", `${path}: "${sentence}" must have exactly one *span*.`);
    return substitutes!
      .split(";")
      .filter((text) => text.trim() !== "")
      .map((text) => ({
        source: parts.join(""),
        target: parts.with(1, text.trim()).join(""),
        substitution: true as const,
      }));
  });
}

async function readSet(
  path: string,
  { kind, columns }: Pick<Dataset, "kind" | "columns">,
  onWarning: Warn,
): Promise<TrainingPair[]> {
  if (kind === "substitutes") return readSubstitutes(path);
  if (!columns) return readPairs(path, { onWarning });
  const rows = await readColumns(path, columns);
  return rows.flatMap((texts) =>
    texts.flatMap((source, i) => texts.slice(i + 1).map((target) => ({ source, target }))),
  );
}

function filtered(pairs: readonly TrainingPair[], minChange: number, sameFacts: boolean): TrainingPair[] {
  const folded = (text: string) => findWords(text).map((word) => fold(word.text));
  return pairs.filter(
    ({ source, target }) =>
      (minChange === 0 || shareChanged(folded(source), folded(target)) >= minChange) &&
      !(sameFacts && factsDiffer(source, target)),
  );
}

/** Sets aside a twentieth of the sources, with every pair that has one of them on either side. */
function holdOut(pairs: readonly TrainingPair[], recipe: Recipe): { rest: TrainingPair[]; valid: TrainingPair[] } {
  const sources = shuffled(new Set(pairs.map(({ source }) => source)), randomFrom(recipe.seed, "hold out"));
  const held = new Set(sources.slice(0, Math.min(recipe.validPairs, Math.floor(sources.length / 20))));
  const isHeld = ({ source, target }: Pair) => held.has(source) || held.has(target);
  const valid = pairs.filter(isHeld);
  // Where a few sentences are in most pairs, too little would be left to train on.
  return valid.length > pairs.length / 2
    ? { rest: [...pairs], valid: [] }
    : { rest: pairs.filter((pair) => !isHeld(pair)), valid };
}

/** `path` is a table of pairs, or the folder that the recipe's `data` names files in. */
export async function loadData(
  path: string,
  recipe: Recipe,
  validPath: string | undefined,
  onWarning: Warn,
): Promise<Data> {
  const isFolder = (await stat(path).catch(() => undefined))?.isDirectory() ?? false;
  if (recipe.data && !isFolder)
    throw new InputError(
      "bad-recipe",
      `The recipe lists its own data, so ${path} must be the folder that holds those files.`,
    );
  const folder = isFolder ? path : dirname(path);

  let valid: TrainingPair[] | undefined;
  if (validPath) valid = await readPairs(validPath, { onWarning });
  else if (recipe.valid) valid = await readSet(resolve(folder, recipe.valid.file), recipe.valid, onWarning);

  const sets: PairSet[] = [];
  const heldOut: TrainingPair[][] = [];
  for (const dataset of recipe.data ?? [{ file: path, kind: "pairs" }]) {
    const {
      file,
      share,
      bothWays = recipe.bothWays,
      minChange = recipe.minChange,
      sameFacts = recipe.sameFacts,
    } = dataset;
    const all = await readSet(recipe.data ? resolve(folder, file) : path, dataset, onWarning);
    let pairs = filtered(all, minChange, sameFacts);
    if (pairs.length < all.length)
      onWarning(`${file}: the recipe's filters leave ${pairs.length} of ${all.length} pairs.`);
    if (!valid) {
      const split = holdOut(pairs, recipe);
      pairs = split.rest;
      heldOut.push(split.valid);
    }
    if (bothWays) pairs = [...pairs, ...pairs.map(reversed)];
    const weight = share ?? pairs.length;
    sets.push({ name: file, pairs, share: typeof weight === "number" ? [weight, weight] : weight });
  }
  return {
    sets,
    valid: shuffled(valid ?? heldOut.flat(), randomFrom(recipe.seed, "valid")).slice(0, recipe.validPairs),
  };
}

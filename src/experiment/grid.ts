import { existsSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { parse } from "yaml";
import { z } from "zod";
import { SETTINGS } from "../actions/settings.ts";
import { reading } from "../errors.ts";
import { readText } from "../formats/decode.ts";
import { BERT } from "../models/bert.ts";
import { digestOf } from "../models/digest.ts";
import { FILES } from "../models/parts.ts";
import { parseWith, refuseNewer } from "../schema.ts";
import { METHODS } from "../search/method-names.ts";
import { parseRecipe, type Recipe } from "../train/recipe.ts";

const VERSION = 1;
const distinct = <T>(item: z.ZodType<T>) =>
  z
    .array(item)
    .min(1)
    .refine((items) => new Set(items).size === items.length, "an item is repeated");
const fields = z.looseObject({ network: z.looseObject({}).optional() });
const shared = { seeds: distinct(z.int().min(0)).optional(), rows: z.int().min(1).optional() };

const cellSchema = z
  .strictObject({
    name: z.string().regex(/^[a-z0-9][a-z0-9-]*$/, "expected lower-case letters, digits and hyphens"),
    model: z.string(),
    data: z.string(),
    train: z.string().default("train.tsv"),
    baseline: z.enum(["copy", "lookup"]).optional(),
    recipe: z.string().optional(),
    with: fields.optional(),
    folder: z.string().optional(),
    ...shared,
    actions: distinct(z.enum(SETTINGS)).default(["optional"]),
    decodings: distinct(z.enum(METHODS)).default(["beam"]),
    cases: z.boolean().default(false),
  })
  .refine(
    ({ baseline, recipe, folder }) => [baseline, recipe, folder].filter(Boolean).length === 1,
    "give one of baseline, recipe and folder",
  )
  .refine((cell) => cell.recipe || !(cell.with || cell.seeds), "with and seeds need a recipe")
  .refine(
    (cell) => !cell.baseline || !(usesActions(cell) || `${cell.decodings}` !== "beam"),
    "a baseline has no actions, decodings or cases",
  );

const usesActions = (cell: { actions: string[]; decodings: string[]; cases: boolean }): boolean =>
  `${cell.actions}` !== "optional" || cell.decodings.includes("action-search") || cell.cases;

export const gridSchema = z.strictObject({
  version: z.literal(VERSION).default(VERSION),
  about: z.string().optional(),
  bert: z.string().optional(),
  ...shared,
  cells: z
    .array(cellSchema)
    .min(1)
    .refine((cells) => new Set(cells.map(({ name }) => name)).size === cells.length, "two cells have one name"),
});
type WrittenCell = z.output<typeof cellSchema>;

export type Cell = Omit<WrittenCell, "recipe" | "with" | "seeds"> & {
  readonly seeds: readonly number[];
  /** The recipe as written, with the cell's changes, and with its defaults filled in. */
  readonly fields: object | undefined;
  readonly recipe: Recipe | undefined;
  /** All that its results depend on, but for the seed and the data's contents. */
  readonly settings: object;
};

export interface Grid {
  readonly folder: string;
  readonly about: string | undefined;
  readonly bert: string;
  readonly cells: readonly Cell[];
}

async function readYaml<T>(path: string, what: string, check: (value: unknown) => T): Promise<T> {
  const text = await readText(path);
  return reading("bad-grid", `Cannot use ${what}`, () => check(parse(text, { prettyErrors: true }) ?? {}));
}

function recipeOf(path: string, cell: WrittenCell) {
  return readYaml(path, `the recipe of the cell ${cell.name}`, (value) => {
    const base = parseWith(fields, value);
    const merged = { ...base, ...cell.with, network: { ...base.network, ...cell.with?.network } };
    const own = ["seed", "bert", "data", "valid"].find((field) => field in merged);
    if (own) throw new Error(`${own}: the grid sets this`);
    if (!base.network) throw new Error("it has no network, and a grid trains from nothing");
    const recipe = parseRecipe(merged);
    if (recipe.network?.actions === "none" && usesActions(cell))
      throw new Error("the cell needs a network with actions");
    return { fields: merged, recipe };
  });
}

export async function loadGrid(path: string): Promise<Grid> {
  const grid = await readYaml(path, `the grid ${path}`, (value) => {
    refuseNewer(value, VERSION);
    return parseWith(gridSchema, value);
  });
  const home = dirname(path);
  const cells = grid.cells.map(async (cell): Promise<Cell> => {
    const { data, train, baseline, rows = grid.rows } = cell;
    const { fields, recipe } = cell.recipe ? await recipeOf(resolve(home, cell.recipe), cell) : {};
    const folder = cell.folder && resolve(home, cell.folder);
    const files = [FILES.config, FILES.weights];
    const isThere = folder && files.every((file) => existsSync(join(folder, file)));
    const model = isThere ? await digestOf(folder, files) : undefined;
    const settings = { data, train, rows, baseline, recipe: fields, model };
    const seeds = recipe ? (cell.seeds ?? grid.seeds ?? [0]) : [0];
    // Through JSON, as it will be once it is stored.
    return { ...cell, rows, seeds, fields, recipe, folder, settings: JSON.parse(JSON.stringify(settings)) };
  });
  const bert = grid.bert === undefined ? BERT : resolve(home, grid.bert);
  return { folder: home, about: grid.about, bert, cells: await Promise.all(cells) };
}

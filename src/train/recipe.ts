import { parse } from "yaml";
import { z } from "zod";
import { reading } from "../errors.ts";
import { readText } from "../formats/decode.ts";
import { lstmDesign } from "../models/lstm.ts";
import { transformerDesign } from "../models/transformer.ts";
import { parseWith, refuseNewer } from "../schema.ts";
import { decodingSettings } from "../search/methods.ts";

// docs/training.md explains each field.

const VERSION = 1;
const share = z.number().min(0).max(1);
const weight = z.number().min(0);
const positive = z.int().min(1);

const table = z.strictObject({
  file: z.string(),
  kind: z.enum(["pairs", "substitutes"]).default("pairs"),
  columns: z.array(z.string()).min(2).optional(),
});

const dataset = table.extend({
  share: z.union([weight, z.tuple([weight, weight])]).optional(),
  bothWays: z.boolean().optional(),
  minChange: share.optional(),
  sameFacts: z.boolean().optional(),
});

export const recipeSchema = z.strictObject({
  version: z.literal(VERSION).default(VERSION),
  from: z.string().optional(),
  network: z.discriminatedUnion("type", [transformerDesign, lstmDesign]).optional(),
  bert: z.string().optional(),
  bertEmbeddings: z.boolean().optional(),
  vocabulary: z.union([positive, z.literal("used")], 'expected a number of pieces, or "used"').optional(),
  decoding: decodingSettings.optional(),
  precision: z.enum(["int8", "float32"]).default("int8"),
  seed: z.int().min(0).default(0),

  data: z
    .array(dataset)
    .min(1)
    .refine((sets) => sets.some(({ share = 1 }) => Math.max(...[share].flat()) > 0), "a share must be above 0")
    .refine(
      (sets) => new Set(sets.map(({ share }) => share === undefined)).size === 1,
      "give every table a share, or none",
    )
    .refine((sets) => sets.every(({ kind, columns }) => kind === "pairs" || !columns), "substitutes take no columns")
    .optional(),
  valid: table.optional(),
  bothWays: z.boolean().default(false),
  minChange: share.default(0),
  sameFacts: z.boolean().default(false),
  mix: z
    .strictObject({
      gold: weight.default(0),
      copy: weight.default(0),
      optional: weight.default(0),
      partial: weight.default(0),
    })
    .refine((mix) => Object.values(mix).some((value) => value > 0), "at least one weight must be above 0")
    .default({ gold: 0.15, copy: 0.01, optional: 0.44, partial: 0.4 }),
  sentinels: share.default(0.12),

  steps: positive.optional(),
  epochs: z.number().positive().default(3),
  batch: positive.max(4096).default(32),
  learningRate: z.number().positive().default(0.001),
  muonRate: z.number().positive().optional(),
  beta2: share.lt(1).optional(),
  relativeRate: z.boolean().default(true),
  warmup: z.int().min(0).default(10),
  weightDecay: weight.default(0.01),
  clip: z.number().positive().default(1),
  dropout: share.lt(1).default(0.1),
  freezeEmbeddings: z.boolean().default(true),
  rank: z.int().min(0).max(1024).default(32),
  shortlist: z.int().min(0).default(0),
  teacherForcing: share.optional(),

  validateBy: z.enum(["loss", "ibleu"]).optional(),
  validateEvery: positive.optional(),
  validPairs: positive.default(500),
  patience: positive.default(4),
});

export type Recipe = z.output<typeof recipeSchema>;
/** A recipe as it is written, where every field may be left out. */
export type RecipeFields = z.input<typeof recipeSchema>;
export type Dataset = z.output<typeof dataset>;

export const PAPER_MIX = { gold: 0.2, copy: 0.1, optional: 0.7, partial: 0 };

/** These serve fine-tuning. A recipe with a `network` has them off, and may not turn them on. */
const FINE_TUNING = { rank: 0, freezeEmbeddings: false, relativeRate: false, sentinels: 0 };
const NEEDING_NETWORK = ["bert", "bertEmbeddings", "muonRate", "teacherForcing", "validateBy"] as const;

function checkNewNetwork(recipe: Recipe, network: NonNullable<Recipe["network"]>): void {
  for (const [field, off] of Object.entries(FINE_TUNING)) {
    if (recipe[field as keyof Recipe] !== off)
      throw new Error(`${field}: it is for fine-tuning, and a recipe with a network trains every weight`);
  }
  const { gold, copy, partial } = recipe.mix;
  if (network.actions === "none" && gold + copy + partial > 0)
    throw new Error("mix: a network without actions cannot see marks");
  if (network.actions === "none" && recipe.decoding?.method === "action-search")
    throw new Error("decoding: a network without actions has none to search over");
  if (recipe.shortlist > 0 && recipe.vocabulary === undefined)
    throw new Error("shortlist: it needs a vocabulary, which puts the pieces in order of frequency");
  if (recipe.bertEmbeddings && (network.type !== "transformer" || network.tiedEmbeddings))
    throw new Error("bertEmbeddings: they need a transformer whose embeddings are not tied");
}

export function parseRecipe(value: unknown): Recipe {
  refuseNewer(value, VERSION);
  const written = parseWith(recipeSchema, value);
  const { network } = written;
  if (!network) {
    const field = written.vocabulary === "used" ? "vocabulary" : NEEDING_NETWORK.find((field) => field in written);
    if (field) throw new Error(`${field}: ${written[field]} is for a recipe with a network, which trains from nothing`);
    return written;
  }
  const mix = network.actions === "none" ? { optional: 1 } : PAPER_MIX;
  const recipe = parseWith(recipeSchema, { ...FINE_TUNING, mix, ...(value as object) });
  checkNewNetwork(recipe, network);
  return recipe;
}

/** From a YAML or JSON file, or from its fields. */
export async function loadRecipe(recipe: string | RecipeFields): Promise<Recipe> {
  if (typeof recipe !== "string") return reading("bad-recipe", "Cannot use the recipe", () => parseRecipe(recipe));
  const text = await readText(recipe);
  return reading("bad-recipe", `Cannot use the recipe ${recipe}`, () =>
    parseRecipe(parse(text, { prettyErrors: true }) ?? {}),
  );
}

import { parse } from "yaml";
import { z } from "zod";
import { reading } from "../errors.ts";
import { readText } from "../formats/decode.ts";
import { parseWith, refuseNewer } from "../schema.ts";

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

const recipeSchema = z.strictObject({
  version: z.literal(VERSION).default(VERSION),
  from: z.string().optional(),
  vocabulary: positive.optional(),
  precision: z.enum(["int8", "float32"]).default("int8"),
  seed: z.int().min(0).default(0),

  data: z
    .array(dataset)
    .min(1)
    .refine((sets) => sets.some(({ share = 1 }) => Math.max(...[share].flat()) > 0), "a share must be above 0")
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
  relativeRate: z.boolean().default(true),
  warmup: z.int().min(0).default(10),
  weightDecay: weight.default(0.01),
  clip: z.number().positive().default(1),
  dropout: share.lt(1).default(0.1),
  freezeEmbeddings: z.boolean().default(true),
  rank: z.int().min(0).max(1024).default(32),
  shortlist: z.int().min(0).default(0),

  validateEvery: positive.optional(),
  validPairs: positive.default(500),
  patience: positive.default(4),
});

export type Recipe = z.output<typeof recipeSchema>;
/** A recipe as it is written, where every field may be left out. */
export type RecipeFields = z.input<typeof recipeSchema>;
export type Dataset = z.output<typeof dataset>;

export function parseRecipe(value: unknown): Recipe {
  refuseNewer(value, VERSION);
  return parseWith(recipeSchema, value);
}

/** From a YAML or JSON file, or from its fields. */
export async function loadRecipe(recipe: string | RecipeFields): Promise<Recipe> {
  if (typeof recipe !== "string") return reading("bad-recipe", "Cannot use the recipe", () => parseRecipe(recipe));
  const text = await readText(recipe);
  return reading("bad-recipe", `Cannot use the recipe ${recipe}`, () =>
    parseRecipe(parse(text, { prettyErrors: true }) ?? {}),
  );
}

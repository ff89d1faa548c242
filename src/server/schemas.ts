import { z } from "zod";
import type { Alternative } from "../paraphraser/alternatives.ts";
import { markSchema, paraphraseSchema } from "../paraphraser/options.ts";
import { LIMITS } from "./limits.ts";

const library = paraphraseSchema.shape;
const upTo = (most: number) => z.int().min(1).max(most).optional();
const markList = z.array(markSchema).max(LIMITS.marks).optional();

const marks = {
  keep: markList.describe("Words and phrases that must be in the output as typed: text, or a span for one occurrence."),
  change: markList.describe("Words that must not be in the output, even inflected."),
  actions: library.actions.describe("K, P or O for each word, or one of optional, keep, change and random."),
};

const options = {
  ...marks,
  n: upTo(LIMITS.n).describe("The most candidates to return. Default: 1."),
  strength: library.strength.describe("How much of the unmarked text to change. Default: the model decides."),
  soft: library.soft.describe("The paper's behaviour: marks are hints, and nothing is enforced or guarded."),
  beam: upTo(LIMITS.beam).describe("The width of the search."),
  seed: library.seed.describe("Seeds random actions. Default: 0."),
  attention: library.attention.describe("Adds attention to each sentence's candidates."),
};

export const oneRequest = z.strictObject({ text: z.string().describe("Plain text or Markdown."), ...options });

export const manyRequest = z.strictObject({
  texts: z
    .array(z.union([z.string(), z.strictObject({ text: z.string(), ...marks })], "expected text or { text, …marks }"))
    .max(LIMITS.texts)
    .describe("Each is a text, or a text with marks of its own."),
  ...options,
});

export const alternativesRequest = z.strictObject({
  text: z.string(),
  word: markSchema.describe("The word or phrase to replace: as text, its first occurrence; or a span."),
  n: upTo(LIMITS.n).describe("The most alternatives to return. Default: 10."),
});

const span = z.object({ start: z.int().min(0), end: z.int().min(0) }).describe("UTF-16 offsets; end is exclusive.");

const candidate = z.object({
  text: z.string(),
  score: z.number().describe("Higher is better, within one result."),
  unchanged: z.boolean(),
  reason: z.string().optional().describe("A code for why it is unchanged."),
  kept: z.array(z.object({ source: span, output: span })).describe("Where each Keep mark landed."),
  unmet: z.array(span.extend({ action: z.enum(["keep", "change"]), text: z.string(), reason: z.string() })),
  attention: z
    .object({
      source: z.array(span.extend({ action: z.enum(["keep", "change", "optional"]) })),
      output: z.array(span),
      weights: z.array(z.array(z.number())).describe("weights[i][j] is the share of output word i on source word j."),
    })
    .optional(),
});

export const oneResponse = z.object({
  source: z.string(),
  candidates: z.array(candidate).describe("Distinct, best first, at most n."),
  sentences: z
    .array(span.extend({ candidates: z.array(candidate) }))
    .describe("Spans in a sentence's candidates count from that sentence's start."),
});

export const manyResponse = z.object({
  results: z.array(oneResponse),
  warnings: z.array(z.string()).optional().describe("One for each shared mark that matched in no text."),
});

export const alternativesResponse = z.object({
  alternatives: z.array(z.object({ text: z.string(), score: z.number() }) satisfies z.ZodType<Alternative>),
});

export const healthResponse = z.object({
  status: z.literal("ok"),
  pending: z.int().min(0).describe("Requests that are waiting or running."),
});

export const errorResponse = z.object({ error: z.object({ code: z.string(), message: z.string() }) });

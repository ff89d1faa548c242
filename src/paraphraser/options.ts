import { z } from "zod";
import { InputError } from "../errors.ts";
import { DEVICES, type Device } from "../runtime/device.ts";
import { functionSchema, signalSchema } from "../schema.ts";
import type { Span } from "../text/span.ts";
import { LIMITS } from "./limits.ts";

export { LIMITS };

/** Text, which matches whole words wherever they occur, ignoring case; or a span, for one occurrence. */
export type Mark = string | Span;

export interface Marks {
  /** Words and phrases that must be in the output as typed. */
  readonly keep?: readonly Mark[] | undefined;
  /** Words that must not be in the output, even inflected. */
  readonly change?: readonly Mark[] | undefined;
  /** K, P or O for each word, or a setting for all unmarked ones: `optional`, `keep`, `change` or `random`. */
  readonly actions?: string | undefined;
}

export interface ParaphraseOptions extends Marks {
  /** The most candidates to return. Default: 1. */
  readonly n?: number | undefined;
  /** How much of the unmarked text to change, from 0 (a word or two) to 1 (a rewrite). Default: the model decides. */
  readonly strength?: number | undefined;
  /** The paper's behaviour: marks are hints to the model, and nothing is enforced or guarded. */
  readonly soft?: boolean | undefined;
  /** The width of the search. Default: 4, or twice n if that is more. */
  readonly beam?: number | undefined;
  /** Seeds `actions: "random"`; all else is deterministic. Default: 0. */
  readonly seed?: number | undefined;
  /** Adds `attention` to each sentence's candidates. */
  readonly attention?: boolean | undefined;
  /** Rejects the call with the signal's reason, and frees its work. */
  readonly signal?: AbortSignal | undefined;
  /** Told of each sentence that is done, and how many the text has. */
  readonly onProgress?: ((done: number, total: number) => void) | undefined;
}

/** An item's own marks add to those of the options, and must match. */
export type Item = string | (Marks & { readonly text: string });

export interface ParaphraseManyOptions extends Omit<ParaphraseOptions, "onProgress"> {
  /** Told, at the end, of each mark in the options that matched in no item. Default: `console.warn`. */
  readonly onWarning?: ((message: string) => void) | undefined;
}

export interface LoadOptions {
  /** A model folder. Default: the bundled model. */
  readonly model?: string | undefined;
  /** Threads for the arithmetic. Default: one a core, up to 8. */
  readonly threads?: number | undefined;
  /** Copies of the model, which divide the threads between them. For bulk work, try one a core. Default: 1. */
  readonly workers?: number | undefined;
  /** Where the arithmetic runs. Default: `cpu`. */
  readonly device?: Device | undefined;
}

const index = z.int().min(0);
export const markSchema = z.union(
  [z.string(), z.object({ start: index, end: index })],
  "expected text or { start, end }",
);
const callback = functionSchema.optional();

const marks = {
  keep: z.array(markSchema).optional(),
  change: z.array(markSchema).optional(),
  actions: z.string().optional(),
} satisfies Record<keyof Marks, unknown>;

export const paraphraseSchema = z.strictObject({
  ...marks,
  n: z.int().min(1).max(LIMITS.n).optional(),
  strength: z.number().min(0).max(1).optional(),
  soft: z.boolean().optional(),
  beam: z.int().min(1).max(LIMITS.beam).optional(),
  seed: index.optional(),
  attention: z.boolean().optional(),
  signal: signalSchema,
  onProgress: callback,
} satisfies Record<keyof ParaphraseOptions, unknown>);

export const manySchema = paraphraseSchema.omit({ onProgress: true }).extend({ onWarning: callback });
export const itemSchema = z.strictObject({ text: z.string(), ...marks });

export const loadSchema = z.strictObject({
  model: z.string().optional(),
  threads: z.int().min(1).max(LIMITS.threads).optional(),
  workers: z.int().min(1).max(LIMITS.workers).optional(),
  device: z.enum(DEVICES).optional(),
} satisfies Record<keyof LoadOptions, unknown>);

export function checkIterable(items: unknown, message: string): void {
  if (typeof items === "object" && items !== null && (Symbol.iterator in items || Symbol.asyncIterator in items))
    return;
  throw new InputError("bad-option", message);
}

import { z } from "zod";
import { reading } from "../errors.ts";
import { LIMITS } from "../paraphraser/limits.ts";
import { checkIterable, signalSchema } from "../paraphraser/options.ts";
import { checkExample, type Example, withSpans } from "./example.ts";
import { Seen } from "./seen.ts";
import { findVariants, type Rewriter } from "./variants.ts";

export interface AugmentOptions {
  /** The most new examples for each. Default: 5. */
  readonly n?: number | undefined;
  /** Rejects the call with the signal's reason, and frees its work. */
  readonly signal?: AbortSignal | undefined;
}

export const augmentSchema = z.strictObject({
  n: z.int().min(1).max(LIMITS.n).optional(),
  signal: signalSchema,
} satisfies Record<keyof AugmentOptions, unknown>);

export async function* augment<T extends Example>(
  examples: Iterable<T> | AsyncIterable<T>,
  { n = 5, signal }: AugmentOptions,
  rewriter: Rewriter,
): AsyncGenerator<T, void, undefined> {
  checkIterable(examples, "The examples must be a list, or another iterable, of { text, label, entities }.");
  // A new example must differ from the originals that come later, too.
  const [originals, seen]: [T[], Seen] = [[], new Seen()];
  for await (const example of examples) {
    signal?.throwIfAborted();
    reading("bad-example", `Bad example ${originals.length + 1}`, () => checkExample(example));
    originals.push(example);
    seen.add(example.text);
  }
  let index = 0;
  for await (const variants of findVariants(originals, { n, signal }, rewriter)) {
    const original = originals[index++]!;
    for (const { text, spans } of seen.take(variants, n)) {
      yield { ...original, text, ...(original.entities && { entities: withSpans(original.entities, spans) }) };
    }
  }
}

import { z } from "zod";
import { reading } from "../errors.ts";
import { inOrder } from "../paraphraser/in-order.ts";
import { LIMITS } from "../paraphraser/limits.ts";
import { checkIterable } from "../paraphraser/options.ts";
import { parseWith, signalSchema } from "../schema.ts";
import type { Example } from "./example.ts";
import { readOffsets } from "./offsets.ts";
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

const exampleSchema = z.object({ text: z.string(), entities: z.unknown().optional() });

export async function* augment<T extends Example>(
  examples: Iterable<T> | AsyncIterable<T>,
  { n = 5, signal }: AugmentOptions,
  rewriter: Rewriter,
): AsyncGenerator<T, void, undefined> {
  checkIterable(examples, "The examples must be a list, or another iterable, of { text, label, entities }.");
  // A new example must differ from the originals that come later, too.
  const seen = new Seen();
  const read: (ReturnType<typeof readOffsets> & { original: T })[] = [];
  for await (const original of inOrder(examples, 1, async (example) => example, signal)) {
    signal?.throwIfAborted();
    const offsets = reading("bad-example", `Bad example ${read.length + 1}`, () => {
      const { text, entities } = parseWith(exampleSchema, original);
      return readOffsets(text, entities ?? []);
    });
    read.push({ ...offsets, original });
    seen.add(original.text);
  }
  let index = 0;
  for await (const variants of findVariants(
    read.map(({ example }) => example),
    { n, signal },
    rewriter,
  )) {
    const { original, entitiesOf } = read[index++]!;
    const fresh = variants.flatMap((variant) => {
      const entities = entitiesOf(variant);
      return entities ? { ...original, text: variant.text, ...(original.entities && { entities }) } : [];
    });
    yield* seen.take(fresh, n);
  }
}

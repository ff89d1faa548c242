import { inOrder } from "../paraphraser/in-order.ts";
import { LIMITS } from "../paraphraser/limits.ts";
import type { ParaphraseOptions } from "../paraphraser/options.ts";
import type { Result } from "../paraphraser/result.ts";
import { readAnnotations, writeAnnotations } from "./annotations.ts";
import type { Example, Variant } from "./example.ts";
import { placeSlots } from "./slots.ts";
import { asSentence } from "./utterances.ts";

export type Rewriter = { paraphrase(text: string, options: ParaphraseOptions): Promise<Result> };
type Settings = { readonly n: number; readonly signal?: AbortSignal | undefined };

/** Examples under way at once: enough to fill batches, and all that an interrupted job can lose. */
const WINDOW = 64;
/** Further candidates for an example with slots, to stand in for those that put a slot in doubt. */
const SPARE = 2;

async function variantsOf(example: Example, { n, signal }: Settings, rewriter: Rewriter): Promise<Variant[]> {
  if (example.text.trim() === "") return [];
  const inline = example.entities?.length ? undefined : readAnnotations(example.text);
  const [text, entities] = inline ? [inline.text, inline.entities] : [example.text, example.entities!];
  const keep = entities.map(({ start, end }) => ({ start, end }));
  const wanted = Math.min(LIMITS.n, keep.length > 0 ? n + SPARE : n);
  const { sentence, restyle } = asSentence(text, keep);
  const { candidates } = await rewriter.paraphrase(sentence, { keep, n: wanted, signal });
  return candidates.flatMap((candidate) => {
    if (candidate.unchanged) return [];
    const variant = placeSlots(text, entities, { ...candidate, text: restyle(candidate.text) });
    if (!variant || !inline) return variant ?? [];
    const slots = inline.entities.map(({ annotation }, i) => ({ ...variant.spans[i]!, annotation }));
    const annotated = writeAnnotations(variant.text, slots);
    // Brackets of the text's own may have come to look like an annotation.
    return readAnnotations(annotated).text === variant.text ? { text: annotated, spans: [] } : [];
  });
}

/** For each example, its possible new texts, best first. They depend on no other example, so a job can be split anywhere. */
export const findVariants = (
  examples: Iterable<Example> | AsyncIterable<Example>,
  settings: Settings,
  rewriter: Rewriter,
): AsyncGenerator<Variant[], void, undefined> =>
  inOrder(examples, WINDOW, (example) => variantsOf(example, settings, rewriter), settings.signal);

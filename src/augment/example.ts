import { z } from "zod";
import { refuseLongText } from "../paraphraser/limits.ts";
import type { Span } from "../text/span.ts";

/** A slot of an example. Fields other than its offsets are carried over as they are. */
export type Entity = Span & {
  entity?: string | undefined;
  value?: unknown;
  role?: string | null | undefined;
  group?: string | number | null | undefined;
};

export type Example = {
  /** Without `entities`, it may hold Rasa's annotations: `[Lima](city)`. */
  text: string;
  label?: unknown;
  entities?: readonly Entity[] | undefined;
};

/** A new text for an example, and where each of the example's entities is in it. */
export type Variant = { readonly text: string; readonly spans: readonly Span[] };

export const spanSchema = z.object({ start: z.int().min(0), end: z.int().min(0) }, "expected { start, end }");

/** Throws an Error that names the fault. */
export function checkExample({ text, entities }: Example): void {
  refuseLongText(text);
  for (const { start, end } of entities ?? []) {
    const fault = end > text.length ? `ends after the text's ${text.length} characters` : "has no text";
    if (end > text.length || text.slice(start, end).trim() === "") {
      throw new Error(`the entity from ${start} to ${end} ${fault}`);
    }
  }
}

export const withSpans = (entities: readonly Entity[], spans: readonly Span[]): Entity[] =>
  entities.map((entity, i) => ({ ...entity, ...spans[i]! }));

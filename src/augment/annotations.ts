import type { Span } from "../text/span.ts";
import type { Entity } from "./example.ts";

/** Rasa's four forms: `[a](type)`, `[a](type:value)`, `[a]{"entity": …}`, and `[a][{…}, {…}]` for several types. */
const ANNOTATION = /\[([^[\]]+)\](\([^()]+\)|\{[^{}]+\}|\[\s*(?:\{[^{}]+\}[\s,]*)+\])/g;

/** `annotation` is what follows the square brackets, as typed. */
export type Annotated = Entity & { readonly annotation: string };

function attributesOf(annotation: string): Omit<Entity, keyof Span> {
  const field = (name: string) => new RegExp(`"${name}"\\s*:\\s*"?([^",}]*)`).exec(annotation)?.[1];
  return { entity: /^\(([^:)]+)/.exec(annotation)?.[1] ?? field("entity"), role: field("role"), group: field("group") };
}

/** The text as it would be said, and its slots in order. */
export function readAnnotations(annotated: string): { text: string; entities: Annotated[] } {
  const entities: Annotated[] = [];
  let removed = 0;
  const text = annotated.replace(ANNOTATION, (whole, value: string, annotation: string, at: number) => {
    if (value.trim() === "") return whole;
    entities.push({ start: at - removed, end: at - removed + value.length, ...attributesOf(annotation), annotation });
    removed += whole.length - value.length;
    return value;
  });
  return { text, entities };
}

export const writeAnnotations = (text: string, entities: readonly (Span & { annotation: string })[]): string =>
  entities
    .toSorted((a, b) => b.start - a.start)
    .reduce(
      (rest, { start, end, annotation }) =>
        `${rest.slice(0, start)}[${rest.slice(start, end)}]${annotation}${rest.slice(end)}`,
      text,
    );

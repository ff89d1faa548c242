import type { Candidate } from "../paraphraser/result.ts";
import { findPhrase } from "../text/find.ts";
import { cuesOf, keepsRoles } from "../text/roles.ts";
import { contains, type Span, shift } from "../text/span.ts";
import { findWords } from "../text/words.ts";
import type { Entity, Variant } from "./example.ts";

const isSet = (value: unknown): boolean => value !== undefined && value !== null;

/** Whether only their places in the sentence tell two slots apart: two cities, or the sizes and toppings of two pizzas. */
const areRivals = (a: Entity, b: Entity): boolean =>
  a.entity === b.entity || (isSet(a.role) && isSet(b.role)) || (isSet(a.group) && isSet(b.group));

function rolesHold(source: string, entities: readonly Entity[], { text, spans }: Variant): boolean {
  const [was, is] = [cuesOf(source, entities), cuesOf(text, spans)];
  const keepsCue = (i: number) => was[i] !== undefined && was[i] === is[i];
  const mayPass = (i: number, j: number) =>
    !areRivals(entities[i]!, entities[j]!) ||
    (keepsCue(i) && keepsCue(j) && was[i] !== was[j] && !isSet(entities[i]!.group));
  return (
    keepsRoles(was, is) &&
    entities.every(({ role }, i) => !isSet(role) || was[i] === is[i]) &&
    entities.every((a, i) =>
      entities.every((b, j) => a.start >= b.start || spans[i]!.start < spans[j]!.start || mayPass(i, j)),
    )
  );
}

/** A value that occurs more often than it did might be labelled in the wrong place, and is unlabelled in the other. */
function repeatsValue(source: string, entities: readonly Entity[], output: string): boolean {
  const count = (value: string, text: string) => findPhrase(value.trim(), text, findWords(text)).length;
  return entities
    .map(({ start, end }) => source.slice(start, end))
    .some((value) => count(value, output) > Math.max(1, count(value, source)));
}

/** A candidate with each slot exactly as typed and in its role; undefined if that is in doubt. */
export function placeSlots(source: string, entities: readonly Entity[], candidate: Candidate): Variant | undefined {
  let { text } = candidate;
  const spans: Span[] = [];
  for (const entity of entities) {
    const value = source.slice(entity.start, entity.end);
    // A Keep mark leaves out any white space at the slot's edges.
    const { source: from, output } =
      candidate.kept.find(
        ({ source: { start, end } }) => contains(entity, { start, end }) && end - start === value.trim().length,
      ) ?? {};
    if (!from || !output) return undefined;
    const span = shift(entity, output.start - from.start);
    if (span.start < 0 || text.slice(span.start, span.end).toLowerCase() !== value.toLowerCase()) return undefined;
    // Keep allows a sentence's first capital to differ, but a slot's value is data.
    text = text.slice(0, span.start) + value + text.slice(span.end);
    spans.push(span);
  }
  const variant = { text, spans };
  return rolesHold(source, entities, variant) && !repeatsValue(source, entities, text) ? variant : undefined;
}

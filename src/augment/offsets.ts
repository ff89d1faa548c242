import type { Span } from "../text/span.ts";
import { findWords } from "../text/words.ts";
import { checkExample, type Entity, type Example, spanSchema, type Variant, withSpans } from "./example.ts";

/** A way to count characters. An emoji is two in JavaScript, and one in Python, where most data sets are written. */
type Unit = { toIndex(text: string, offset: number): number; toOffset(text: string, index: number): number };

const UNITS: readonly Unit[] = [
  { toIndex: (_, offset) => offset, toOffset: (_, index) => index },
  {
    toIndex: (text, offset) => offset + [...text].slice(0, offset).filter(({ length }) => length > 1).length,
    toOffset: (text, index) => [...text.slice(0, index)].length,
  },
];

const convert = (spans: readonly Span[], text: string, by: Unit["toIndex"]): Span[] =>
  spans.map(({ start, end }) => ({ start: by(text, start), end: by(text, end) }));

/** The units by which the most entities cover their own values and whole words. */
function likeliestUnits(text: string, entities: readonly Entity[]): readonly Unit[] {
  if (!/[\uD800-\uDBFF]/.test(text)) return UNITS;
  const words = findWords(text);
  const fit = ({ start, end, value }: Entity) =>
    2 * Number(text.slice(start, end) === value) +
    Number(words.some((word) => word.start === start) && words.some((word) => word.end === end));
  const fits = UNITS.map(({ toIndex }) =>
    withSpans(entities, convert(entities, text, toIndex)).reduce((total, entity) => total + fit(entity), 0),
  );
  return UNITS.filter((_, i) => fits[i] === Math.max(...fits));
}

/** A user's text and entities as an example. `entitiesOf` counts as the user does, or is undefined if that is in doubt. */
export function readOffsets(text: string, value: unknown) {
  const refuse = (): never => {
    throw new Error('expected a list of objects with whole numbers for "start" and "end", or of [start, end, type]');
  };
  const items: unknown[] = Array.isArray(value) ? value : refuse();
  const entities = items.map((item) => {
    const entity = Array.isArray(item) ? { start: item[0], end: item[1], entity: item[2] } : item;
    return spanSchema.safeParse(entity).success ? (entity as Entity) : refuse();
  });
  const units = likeliestUnits(text, entities);
  const example: Example = { text, entities: withSpans(entities, convert(entities, text, units[0]!.toIndex)) };
  checkExample(example);
  const entitiesOf = (variant: Variant): unknown[] | undefined => {
    const [spans, other = spans] = units.map(({ toOffset }) => convert(variant.spans, variant.text, toOffset));
    if (JSON.stringify(spans) !== JSON.stringify(other)) return undefined;
    return withSpans(entities, spans!).map((entity, i) => {
      const item = items[i];
      return Array.isArray(item) ? [entity.start, entity.end, ...item.slice(2)] : entity;
    });
  };
  return { example, entitiesOf };
}

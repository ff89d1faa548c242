import { hasNumbersOf, type NumberFacts, numberFactsOf } from "./facts-numbers.ts";
import { findNames, type IsCommon } from "./names.ts";
import { hasNegationOf, type Negation, negationOf } from "./negation.ts";
import { overlaps, type Span } from "./span.ts";
import { findWords, fold } from "./words.ts";

export type FactOptions = {
  readonly isCommon?: IsCommon;
  /** Spans of the source that the user marked Change: what they hold may go. */
  readonly released?: readonly Span[];
};

/** What a sentence says that a paraphrase of it must say too. */
export type Facts = {
  readonly names: readonly string[];
  readonly spellings: ReadonlySet<string>;
  readonly numbers: NumberFacts;
  readonly negation: Negation;
};

const RUN = /[\p{L}\p{M}]+/gu;

export function factsOf(text: string, { isCommon, released = [] }: FactOptions = {}): Facts {
  const words = findWords(text);
  const isFixed = (span: Span): boolean => !released.some((other) => overlaps(span, other));
  const names = findNames(text, words, isCommon)
    .filter(isFixed)
    .flatMap(({ start, end }) => text.slice(start, end).match(RUN) ?? [])
    .filter((run) => run !== run.toLowerCase())
    .map(fold);
  return {
    names,
    spellings: new Set(fold(text).match(RUN)),
    numbers: numberFactsOf(text, words, isFixed),
    negation: negationOf(words),
  };
}

/** The first kind of fact that the output loses or invents. Pass `factsOf(source)` to check many outputs. */
export function factsDiffer(
  source: string | Facts,
  output: string | Facts,
  options: FactOptions = {},
): "name" | "number" | "negation" | undefined {
  const a = typeof source === "string" ? factsOf(source, options) : source;
  const b = typeof output === "string" ? factsOf(output, { isCommon: options.isCommon }) : output;
  if (!a.names.every((name) => b.spellings.has(name)) || !b.names.every((name) => a.spellings.has(name))) return "name";
  if (!hasNumbersOf(a.numbers, b.numbers) || !hasNumbersOf(b.numbers, a.numbers)) return "number";
  if (!hasNegationOf(a.negation, b.negation) || !hasNegationOf(b.negation, a.negation)) return "negation";
  return undefined;
}

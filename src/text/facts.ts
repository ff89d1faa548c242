import { type NumberFacts, numberFactsOf, numbersDiffer } from "./facts-numbers.ts";
import { findNames } from "./names.ts";
import type { IsCommon } from "./names-casing.ts";
import { type Negation, negationDiffers, negationOf } from "./negation.ts";
import { overlaps, type Span, shift, spanOf } from "./span.ts";
import { findWords, fold } from "./words.ts";

export type FactOptions = {
  readonly isCommon?: IsCommon;
  /** Spans of the source that the user marked Change. Their names and numbers may go; a negation may only be reworded. */
  readonly released?: readonly Span[];
};

/** What a sentence says that a paraphrase of it must say too. */
export type Facts = {
  /** The capitalised parts of its names, so that "London-based" may become "based in London". */
  readonly names: readonly string[];
  /** Its runs of letters, both as typed and in lower case. */
  readonly spellings: ReadonlySet<string>;
  readonly numbers: NumberFacts;
  readonly negation: Negation;
};

const LETTERS = /\p{L}[\p{L}\p{M}]*/gu;

export function factsOf(text: string, { isCommon, released = [] }: FactOptions = {}): Facts {
  const words = findWords(text);
  const isFixed = (span: Span): boolean => !released.some((other) => overlaps(span, other));
  const names: string[] = [];
  for (const name of findNames(text, words, isCommon)) {
    for (const match of text.slice(name.start, name.end).matchAll(LETTERS)) {
      const [part, span] = [match[0], shift(spanOf(match), name.start)];
      if (part === fold(part) || !isFixed(span)) continue;
      // The first word may owe its capital to its place, and lose it on moving.
      names.push(span.start === words[0]?.start && !/.\p{Lu}/u.test(part) ? fold(part) : part);
    }
  }
  const typed = text.match(LETTERS) ?? [];
  const runs = typed.map(fold);
  const spellings = new Set(runs);
  for (const run of typed) spellings.add(run);
  // A name that touches a placeholder ("$idÉmile") is not a whole run.
  for (const name of names) spellings.add(name).add(fold(name));
  return { names, spellings, numbers: numberFactsOf(text, words, runs, isFixed), negation: negationOf(text, words) };
}

const namesDiffer = (source: Facts, output: Facts): boolean =>
  source.names.some((name) => !output.spellings.has(name)) ||
  output.names.some((name) => !source.spellings.has(fold(name)));

/** The first kind of fact that the output loses or invents. Pass `factsOf(source, options)` to check many outputs. */
export function factsDiffer(
  source: string | Facts,
  output: string,
  options: FactOptions = {},
): "name" | "number" | "negation" | undefined {
  const a = typeof source === "string" ? factsOf(source, options) : source;
  const b = factsOf(output, { isCommon: options.isCommon });
  if (namesDiffer(a, b)) return "name";
  if (numbersDiffer(a.numbers, b.numbers)) return "number";
  if (negationDiffers(a.negation, b.negation)) return "negation";
  return undefined;
}

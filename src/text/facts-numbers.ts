import { findAmounts, unitOf } from "./numbers-amounts.ts";
import { IMPLIED_NUMBERS, SCALES } from "./numbers-units.ts";
import type { Span } from "./span.ts";
import type { Word } from "./words.ts";

export type NumberFacts = {
  /** What a paraphrase must say too. */
  readonly required: readonly { key: string; units: readonly string[] }[];
  /** Every number that the text can be read to say, with the units that it has there. */
  readonly said: ReadonlyMap<string, ReadonlySet<string>>;
  /** The units named anywhere in the text. */
  readonly units: ReadonlySet<string>;
  /** For each of `SCALES`, the steps that the text names. */
  readonly steps: readonly (readonly string[])[];
};

// Digits must survive as typed, so "3" and "three" are different facts.
const keyOf = (value: string, spelled: boolean): string => (spelled ? `${value} in words` : value);

/** `runs` are the text's runs of letters, in lower case. */
export function numberFactsOf(
  text: string,
  words: readonly Word[],
  runs: readonly string[],
  isFixed: (span: Span) => boolean,
): NumberFacts {
  const said = new Map<string, Set<string>>();
  const units = new Set<string>();
  const say = (key: string, carried: readonly string[]): void => {
    const known = said.get(key) ?? new Set();
    for (const unit of carried) {
      known.add(unit);
      units.add(unit);
    }
    said.set(key, known);
  };

  for (const run of runs) {
    const implied = IMPLIED_NUMBERS.get(run);
    if (implied) say(keyOf(implied, true), []);
    const unit = run === "age" || run === "aged" ? "year" : unitOf(run);
    if (unit) units.add(unit);
  }
  const required = findAmounts(text, words).flatMap((amount) => {
    const key = keyOf(amount.value, amount.spelled);
    say(key, amount.units);
    if (isFixed(amount)) return { key, units: isFixed(amount.whole) ? [...new Set(amount.units)] : [] };
    say(keyOf(amount.value, !amount.spelled), amount.units);
    return [];
  });
  const steps = SCALES.map((scale) => [...new Set(runs.filter((run) => scale.has(run)).map((run) => scale.get(run)!))]);
  return { required, said, units, steps };
}

const movesToAnother = (unit: string, facts: NumberFacts, other: NumberFacts): boolean =>
  [...other.said].some(([key, units]) => units.has(unit) && !facts.said.get(key)?.has(unit));

/** A unit may move away from its number ("3 full days"), but not give way to another, or go to another number. */
const saysAllOf = (facts: NumberFacts, other: NumberFacts): boolean =>
  facts.required.every(({ key, units }) => {
    const carried = other.said.get(key);
    const isLoose = (unit: string) => other.units.has(unit) && !movesToAnother(unit, facts, other);
    return carried && units.every((unit) => carried.has(unit) || (carried.size === 0 && isLoose(unit)));
  });

const traded = (a: readonly string[], b: readonly string[]): boolean =>
  a.some((step) => !b.includes(step)) && b.some((step) => !a.includes(step));

export const numbersDiffer = (a: NumberFacts, b: NumberFacts): boolean =>
  !saysAllOf(a, b) || !saysAllOf(b, a) || a.steps.some((steps, scale) => traded(steps, b.steps[scale]!));

import { findNumbers } from "./numbers.ts";
import { MULTIPLIERS, UNITS } from "./numbers-units.ts";
import type { Span } from "./span.ts";
import { fold, type Word, wordGroups } from "./words.ts";

/** A number, as its digits or the English word for it, with the units that it carries. */
type Amount = Span & { value: string; units: readonly string[] };

export type NumberFacts = {
  /** What another text must also say. */
  readonly amounts: readonly Amount[];
  /** Every value that this text can be read to say, with the units that it has there. */
  readonly values: ReadonlyMap<string, ReadonlySet<string>>;
  readonly units: ReadonlySet<string>;
};

const SPELLED =
  wordGroups(`two twice, three third thirds thrice, four fourth, five fifth fifths, six sixth, seven seventh,
  eight eighth, nine ninth, ten tenth, eleven eleventh, twelve twelfth dozen, thirteen thirteenth, fourteen fourteenth,
  fifteen fifteenth, sixteen sixteenth, seventeen seventeenth, eighteen eighteenth, nineteen nineteenth,
  twenty twentieth twenties, thirty thirtieth thirties, forty fortieth forties, fifty fiftieth fifties, sixty sixties,
  seventy seventies, eighty eighties, ninety nineties, hundred hundreds hundredth, thousand thousands, million millions,
  billion billions, trillion trillions`);

/** Words that can stand for a number, but are too often something else to count as one. */
const IMPLIED =
  wordGroups(`two both pair couple double doubled doubles doubling second twin twins dual duo either neither
  fortnight twofold, three triple tripled trio threefold, four quarter quadruple quadrupled fourfold,
  ten decade tenfold, hundred century, twelve noon midday midnight`);

const NUMERAL = /\p{N}+(?:[.,:/]\p{N}+)*/gu;
const PART = /[ap]\.m\b|per cent|\p{L}+|[%‰°\p{Sc}]/gu;
const unitOf = (part: string): string | undefined => UNITS.get(part) ?? MULTIPLIERS.get(part);

function amountsIn(text: string, span: Span): Amount[] {
  const typed = fold(text.slice(span.start, span.end));
  const units = (typed.match(PART) ?? []).flatMap((part) => {
    const joined = part.replace(/[. ]/, "");
    return unitOf(joined) ?? (/\p{L}/u.test(part) ? [] : part);
  });
  const sign = /^\p{Sc}?[-−]/u.test(typed) ? "-" : "";
  const point = /^[^\p{L}\p{N}]*\./u.test(typed) ? "." : "";
  const distinct = [...new Set(units)];
  return (typed.match(NUMERAL) ?? []).map((digits) => ({ ...span, value: sign + point + digits, units: distinct }));
}

export function numberFactsOf(text: string, words: readonly Word[], isFixed: (span: Span) => boolean): NumberFacts {
  const amounts = findNumbers(text, words).flatMap((span) => amountsIn(text, span));
  const values = new Map<string, Set<string>>();
  const units = new Set<string>();
  for (const { start, end, text: typed } of words.filter((word) => !word.protected)) {
    for (const part of fold(typed).split("-")) {
      const value = SPELLED.get(part);
      if (value) amounts.push({ start, end, value, units: [] });
      const implied = IMPLIED.get(part);
      if (implied) values.set(implied, new Set());
      const unit = unitOf(part);
      if (unit) units.add(unit);
    }
  }
  for (const amount of amounts) {
    const carried = values.get(amount.value) ?? new Set();
    values.set(amount.value, carried);
    for (const unit of amount.units) {
      carried.add(unit);
      units.add(unit);
    }
  }
  return { amounts: amounts.filter(isFixed), values, units };
}

/** Whether `other` says every number of `facts`. A unit may move away ("3 full days"), but not give way to another. */
export const hasNumbersOf = (facts: NumberFacts, other: NumberFacts): boolean =>
  facts.amounts.every(({ value, units }) => {
    const carried = other.values.get(value);
    return carried && units.every((unit) => carried.has(unit) || (carried.size === 0 && other.units.has(unit)));
  });

import fc from "fast-check";

const FRAGMENTS = [
  ..."the Dr. U.K. Oslo iPad not don't three 3.5 km a.m. $ % é 寿司 🍣 a@b.co http://a.b/ x.txt a_b -- &amp;".split(
    " ",
  ),
  ..."` ``` ~~~ --- | # > - 1. { } [ ] ( ) ]( < <p> </p> <!-- --> \\ / @ . ... ! ? , ; : — \" ' ’ 。".split(" "),
  ...[" ", " ", " ", "  ", "\t", "\n", "\n", "\n\n", "\r\n", "\u0301", "\ud83c", "\ufeff", "\ue000", "\u2028"],
];

/** Any Unicode, and pieces of prose and markup in any order, since random characters seldom form either. */
export const anyText = fc.oneof(
  { arbitrary: fc.string({ unit: "binary", maxLength: 80 }), weight: 1 },
  {
    arbitrary: fc.array(fc.constantFrom(...FRAGMENTS), { maxLength: 50, size: "max" }).map((parts) => parts.join("")),
    weight: 4,
  },
);

export const forAnyText = (check) => fc.assert(fc.property(anyText, check), { seed: 1, numRuns: 500 });

export const textsOf = (text, spans) => spans.map(({ start, end }) => text.slice(start, end));

const splitsPair = (text, at) => at > 0 && text.codePointAt(at - 1) > 0xffff;

/** Whether the spans are non-empty, ordered, disjoint, inside the text and between whole characters. */
export const wellFormed = (text, spans) =>
  spans.every(
    ({ start, end }, index) =>
      (spans[index - 1]?.end ?? 0) <= start &&
      start < end &&
      end <= text.length &&
      !splitsPair(text, start) &&
      !splitsPair(text, end),
  );

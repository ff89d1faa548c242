import { expect, test } from "vitest";
import { findNumbers } from "../../src/text/numbers.ts";
import { findWords } from "../../src/text/words.ts";
import { forAnyText, textsOf, wellFormed } from "./words-arbitrary.js";

test.each([
  ["The fee is €14.30.", ["€14.30"]],
  ["Upgrade to version 3.10.2 before noon.", ["3.10.2"]],
  ["It fell 3% to -$2.5 million at 9 a.m. today", ["3%", "-$2.5 million", "9 a.m."]],
  ["Run 5 km at −4 °C, or 10 km/h, for 20 €.", ["5 km", "−4 °C", "10 km/h", "20 €"]],
  ["Put 2 in room 4B for a 3-day stay - 7 guests, .5 each", ["2", "4B", "3-day", "7", ".5"]],
  ["Add 3 days' pay to {row1} and 2 m.txt", ["3", "2"]],
])("the numbers in %s", (text, expected) =>
  expect(textsOf(text, findNumbers(text, findWords(text)))).toEqual(expected),
);

test("numbers are well formed in any text", () =>
  forAnyText((text) => wellFormed(text, findNumbers(text, findWords(text)))));

import { expect, test } from "vitest";
import { findNames } from "../../src/text/names.ts";
import { findWords } from "../../src/text/words.ts";
import { forAnyText, textsOf, wellFormed } from "./words-arbitrary.js";

const names = (text, isCommon) => textsOf(text, findNames(text, findWords(text), isCommon));

test.each([
  ["NASA ordered an iPad for the Oslo office.", ["NASA", "iPad", "Oslo"]],
  ["Zorblatt Logistics delivered the crate.", ["Zorblatt Logistics"]],
  ["I'm sure I saw Maria's London flat.", ["Maria", "London"]],
  ["Dr. Okafor met J. K. Lind in the U.K. today.", ["Dr. Okafor", "J. K. Lind", "U.K"]],
  ['She said, "Bring snacks." Note: Doors open at 9 AM.', []],
  ["Call Maria. In Paris it rains.", ["Maria", "Paris"]],
  ["Monday suits me.", ["Monday"]],
  ["Flights from London to New York", ["London", "New York"]],
  ["How to Clean Your iPad", ["iPad"]],
  ["PLEASE DO NOT TOUCH THE GLASS", []],
  ["Hello {Name}, is the TV OK?", []],
])("the names in %s", (text, expected) => expect(names(text)).toEqual(expected));

test.each([
  ["Zorblatt delivered it.", ["Zorblatt"]],
  ["Well-known brands sell.", []],
  ["New York is big.", ["New York"]],
  ["Singer Teo Malakai left.", ["Teo Malakai"]],
  ["Simple Garden Ideas from Zorblatt for Small Spaces", ["Zorblatt"]],
  ["SEND IT TO ZORBLATT", ["ZORBLATT"]],
])("with a vocabulary, the names in %s", (text, expected) => {
  expect(names(text, (word) => !["zorblatt", "york", "teo", "malakai"].includes(word))).toEqual(expected);
});

test("names are well formed in any text", () =>
  forAnyText((text) => wellFormed(text, findNames(text, findWords(text)))));

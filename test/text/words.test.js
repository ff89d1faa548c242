import { expect, test } from "vitest";
import { findWords, fold } from "../../src/text/words.ts";
import { forAnyText, wellFormed } from "./words-arbitrary.js";

test.each([
  ["Don't e-mail {name} 3.5 times!", "Don't|e-mail|{name}|3.5|times"],
  ["Upgrade to 3.10.2 by 9:30, for 1,000 users.", "Upgrade|to|3.10.2|by|9:30|for|1,000|users"],
  ["The café in Łódź serves 寿司 🍣 for €9.", "The|café|in|Łódź|serves|寿司|for|9"],
  ["cafe\u0301 हिन्दी می\u200cروم", "cafe\u0301|हिन्दी|می\u200cروم"],
  ["'It’s the dogs' bowl'--or so,I hear", "It’s|the|dogs|bowl|or|so|I|hear"],
  ["<b>bold</b>", "<b>|bold|</b>"],
])("the words of %s", (text, words) => expect(findWords(text).map((word) => word.text)).toEqual(words.split("|")));

test("a word knows its place and whether it is protected", () => {
  expect(findWords("Hi {x}")).toEqual([
    { start: 0, end: 2, text: "Hi", protected: false },
    { start: 3, end: 6, text: "{x}", protected: true },
  ]);
});

test("folding hides case and the shape of apostrophes", () => expect(fold("DON’T")).toBe("don't"));

test("every letter and digit of any text is in exactly one word", () =>
  forAnyText((text) => {
    const words = findWords(text);
    const letters = (parts) => parts.flatMap((part) => part.match(/[\p{L}\p{N}]/gu) ?? []);
    expect(wellFormed(text, words)).toBe(true);
    expect(words.every((word) => text.slice(word.start, word.end) === word.text)).toBe(true);
    expect(letters(words.map((word) => word.text))).toEqual(letters([text]));
  }));

import { expect, test } from "vitest";
import { readTokenizer } from "../../src/models/folder.ts";
import { spelling } from "../../src/search/spelling.ts";
import { fixture } from "../models/fixtures.js";

const tokenizer = await readTokenizer(fixture("model-v1"));

test.each([
  ["from §0 to §1.", true],
  ["(§0) §1", true],
  ["from §1 to §0.", false],
  ["from §0.", false],
  ["§0 §0 §1", false],
  ["§0 §1 §2", false],
  ["§0s §1", false],
  ["a§0 §1", false],
  ["§0§1", false],
])("with two sentinels, %s is allowed: %s", (text, isAllowed) => {
  const shields = [...text.matchAll(/§(\d)/g)].map(({ index, 1: slot }) => ({ start: index, end: index + 2, slot }));
  const after = tokenizer.encode(text, shields).ids.reduce((guide, id) => guide?.next(id), spelling(tokenizer, 2));
  expect(after !== undefined).toBe(isAllowed);
});

test("an output cannot be empty, or hold a special token", () => {
  expect(spelling(tokenizer, 0).next(tokenizer.end)).toBeUndefined();
  expect(spelling(tokenizer, 0).next(tokenizer.start)).toBeUndefined();
});

import fc from "fast-check";
import { expect, test } from "vitest";
import { readTokenizer } from "../../src/models/folder.ts";
import { numbered, spansToShield } from "../../src/text/sentinels.ts";
import { straighten } from "../../src/text/tokenizer.ts";
import { findWords } from "../../src/text/words.ts";
import { fixture, readJson } from "../models/fixtures.js";

const tokenizer = await readTokenizer(fixture("t5-tiny"));
const shieldsOf = (text) => numbered(spansToShield(text, findWords(text), tokenizer));
const tidy = (text) => straighten(text).replace(/\s+/g, " ").trim();

function roundTrip(text) {
  const shields = shieldsOf(text);
  const { ids } = tokenizer.encode(text, shields);
  const shielded = (id) => {
    const { start, end } = shields[tokenizer.sentinels.indexOf(id)];
    return text.slice(start, end);
  };
  expect(ids.at(-1)).toBe(tokenizer.end);
  return ids.slice(0, -1).reduce((output, id) => output + (tokenizer.textOf(id) ?? shielded(id)), "");
}

test("the pieces are Hugging Face's", () => {
  for (const { source, target, sourceIds, targetIds } of readJson(fixture("t5-tiny/logits.json")).pairs)
    expect([tokenizer.encode(source).ids, tokenizer.encode(target).ids]).toEqual([sourceIds, targetIds]);
});

const FRAGMENTS = [..."aeXé1.,'’“-( \n\t\u00a0", " ", "the", " and", "ing", "{name}", "😀", "東京", "▁", "<", "</s>"];
const texts = fc.array(fc.constantFrom(...FRAGMENTS), { maxLength: 10 }).map((parts) => parts.join(""));

test("any text comes back, but for its white space and the style of its quotes", () => {
  const property = fc.property(fc.oneof(texts, fc.string({ unit: "binary", maxLength: 10 })), (text) => {
    expect(tidy(roundTrip(text))).toBe(tidy(text));
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});

test("each piece's span holds its text", () => {
  const property = fc.property(texts, (text) => {
    const { ids, spans } = tokenizer.encode(text, shieldsOf(text));
    const spelt = spans.map(({ start, end }) => straighten(text.slice(start, end)));
    expect(spelt).toEqual(ids.map((id, i) => tokenizer.textOf(id)?.trim() ?? spelt[i]));
    expect(spelt.join("").replace(/\s/g, "")).toBe(straighten(text).replace(/\s/g, ""));
  });
  fc.assert(property, { seed: 2, numRuns: 300 });
});

test("text cannot pose as a special token", () => {
  const text = "a </s> b <extra_id_5> <pad>";
  const { ids } = tokenizer.encode(text, shieldsOf(text));
  expect(ids.indexOf(tokenizer.end)).toBe(ids.length - 1);
  expect(ids).not.toContain(tokenizer.start);
  expect(ids).not.toContain(tokenizer.sentinels[5]);
  expect(roundTrip(text)).toBe(` ${text}`);
});

test("what it cannot spell is an error without a shield, never a silent loss", () => {
  expect(tokenizer.spells("a 東 b")).toBe(false);
  expect(() => tokenizer.encode("a 東 b")).toThrow('cannot spell "東"');
});

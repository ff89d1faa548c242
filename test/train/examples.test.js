import { expect, test } from "vitest";
import { MAX_PIECES } from "../../src/models/feeds.ts";
import { readTokenizer } from "../../src/models/folder.ts";
import { randomFrom } from "../../src/random.ts";
import { Batches } from "../../src/train/batches.ts";
import { drawExample, flawOf } from "../../src/train/examples.ts";
import { parseRecipe } from "../../src/train/recipe.ts";
import { fixture } from "../models/fixtures.js";
import { toyPairs } from "./fixtures.js";

const tokenizer = await readTokenizer(fixture("t5-tiny"));
const sentinelsIn = (ids) => ids.filter((id) => tokenizer.sentinels.includes(id));
const textOf = (ids) =>
  ids
    .slice(0, -1)
    .map((id) => tokenizer.textOf(id) ?? `<${tokenizer.sentinels.indexOf(id)}>`)
    .join("")
    .trim();
const draws = (pair, fields, count) =>
  Array.from({ length: count }, (_, i) => drawExample(pair, tokenizer, parseRecipe(fields), randomFrom(i)));

test("a protected or unspellable span has the same sentinel on both sides", () => {
  const [{ source, target }] = draws(
    { source: "Send {name} to 東京.", target: "東京 needs {name}." },
    { sentinels: 0 },
    1,
  );
  expect([textOf(source.ids), textOf(target)]).toEqual(["Send <0> to <1>.", "<1> needs <0>."]);
});

test("the recipe's share of examples get sentinels, each once on both sides", () => {
  const examples = draws(
    { source: "Maria bought 12 tickets.", target: "12 tickets went to Maria." },
    { sentinels: 0.3 },
    500,
  );
  const masked = examples.filter(({ source }) => sentinelsIn(source.ids).length > 0);
  expect(Math.abs(masked.length / 500 - 0.3)).toBeLessThan(0.05);
  for (const { source, target } of examples) expect(sentinelsIn(target).sort()).toEqual(sentinelsIn(source.ids).sort());
});

test("a copy has its source for a target, and a substitution is always marked", () => {
  const [pair, fields] = [
    { source: "We like it", target: "We want it" },
    { mix: { copy: 1 }, sentinels: 0 },
  ];
  const [[copy], [substitution]] = [draws(pair, fields, 1), draws({ ...pair, substitution: true }, fields, 1)];
  expect([textOf(copy.target), copy.source.actions]).toEqual(["We like it", [1, 1, 1, 0]]);
  expect([textOf(substitution.target), substitution.source.actions]).toEqual(["We want it", [1, 2, 1, 0]]);
});

test("a pair that sentinels push over the limit goes without them, and keeps its marking", () => {
  const pair = { source: "the ".repeat(MAX_PIECES - 1).trim(), target: "and" };
  for (const { source, target } of draws(pair, { mix: { copy: 1 }, sentinels: 1 }, 60)) {
    expect(source.ids).toHaveLength(MAX_PIECES);
    expect(target).toEqual(source.ids);
  }
});

test.each([
  [{ source: "the ".repeat(MAX_PIECES), target: "and" }, "too long"],
  [{ source: "{x} ".repeat(11), target: "and" }, "too long"],
  [{ source: "Tokyo", target: "東京" }, "unspellable"],
])("a pair that cannot be learnt is known, and drawing it is an error (%#)", (pair, flaw) => {
  expect(flawOf(pair, tokenizer)).toBe(flaw);
  expect(() => draws(pair, { mix: { gold: 1 } }, 1)).toThrow(flaw);
});

const recipe = parseRecipe({ batch: 6, sentinels: 0, mix: { gold: 1 } });
const sourcesAt = (batches, from, to) =>
  Array.from({ length: to - from }, (_, i) => batches.at(from + i).map(({ source }) => textOf(source.ids))).flat();

test("each epoch shows each pair once, in a new order, and a batch depends on its step alone", () => {
  const open = () => new Batches([{ pairs: toyPairs, share: [1, 1] }], tokenizer, recipe, 100);
  const batches = open();
  const [first, second] = [sourcesAt(batches, 0, 10), sourcesAt(batches, 10, 20)];
  for (const epoch of [first, second]) expect(epoch.toSorted()).toEqual(toyPairs.map(({ source }) => source).sort());
  expect(second).not.toEqual(first);
  expect(open().at(17)).toEqual(batches.at(17));
});

test("a table's share moves from its start to its end", () => {
  const others = toyPairs.map(({ source, target }) => ({ source: target, target: source }));
  const sets = [
    { pairs: toyPairs, share: [1, 0] },
    { pairs: others, share: [0, 1] },
  ];
  const batches = new Batches(sets, tokenizer, recipe, 100);
  const shareOfOthers = (from) => sourcesAt(batches, from, from + 20).filter((text) => /^The/.test(text)).length / 120;
  expect([0, 40, 80].map(shareOfOthers)).toEqual([0.1, 0.5, 0.9]);
});

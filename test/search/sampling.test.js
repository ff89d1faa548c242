import { expect, test } from "vitest";
import { randomFrom } from "../../src/random.ts";
import { consensus } from "../../src/search/consensus.ts";
import { sample } from "../../src/search/sampling.ts";

const END = 0;
// The next piece's chances, after each prefix.
const CHANCES = { "": { 1: 0.6, 2: 0.4 }, 1: { 0: 0.75, 3: 0.25 }, 2: { 4: 1 }, 13: { 0: 1 }, 24: { 0: 1 } };

/** Knows a row's prefix only by its parents. */
function decodingOf() {
  let prefixes = [];
  return {
    async step(rows) {
      prefixes = rows.map((own, i) =>
        own.map(({ parent, piece }) => (parent === undefined ? "" : prefixes[i][parent] + piece)),
      );
      const choicesAfter = (prefix) =>
        Object.entries(CHANCES[prefix]).map(([piece, p]) => ({ piece: +piece, logProb: Math.log(p) }));
      return prefixes.map((own) => own.map(choicesAfter));
    },
  };
}

test("samples come in the model's proportions, and end at the length limit", async () => {
  const sentences = [9, 2].map((maxLength) => ({ maxLength, random: randomFrom(maxLength) }));
  const shares = (await sample(decodingOf(), sentences, 2000, END)).map((samples) => {
    const counts = {};
    for (const pieces of samples) counts[pieces.join("")] = (counts[pieces.join("")] ?? 0) + 1 / 2000;
    return counts;
  });
  const near = (share) => expect.closeTo(share, 1);
  expect(shares).toEqual([
    { 10: near(0.45), 130: near(0.15), 240: near(0.4) },
    { 10: near(0.6), 20: near(0.4) },
  ]);
});

test("consensus picks the best on average, by the references' weights", () => {
  const points = [1, 5, 6, 7, 20].map((at) => ({ at, weight: 1 }));
  const closeness = (a) => (b) => -Math.abs(a.at - b.at);
  expect(consensus(points, points, closeness)).toBe(points[2]);
  expect(consensus(points, points.with(4, { at: 20, weight: 5 }), closeness)).toBe(points[4]);
  expect(consensus([], points, closeness)).toBeUndefined();
});

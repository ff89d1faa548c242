import { expect, test } from "vitest";
import { toFloat } from "../../src/graph/int8.ts";
import { readModel } from "../../src/models/folder.ts";
import { roundedModel } from "../../src/train/rounding.ts";
import { dot, randomArray } from "../graph/arrays.js";
import { fixture } from "../models/fixtures.js";

test("a change of a fifth of an int8 step survives on average, and other matrices stay as they were", async () => {
  const base = await readModel(fixture("model-v1"));
  const weights = new Map([...base.weights].map(([name, values]) => [name, toFloat(values)]));
  const [start, { scales }] = [weights.get("words"), base.weights.get("words")];
  const change = randomArray(start.length, "change").map((value, i) => 0.2 * Math.sign(value) * scales[i >> 5]);
  weights.set(
    "words",
    start.map((value, i) => value + change[i]),
  );
  const rounded = roundedModel({ ...base, weights }, base, 0).weights;
  const moved = toFloat(rounded.get("words")).map((value, i) => value - start[i]);
  expect(dot(moved, change) / dot(change, change)).toBeCloseTo(1, 1);
  expect(rounded.get("encoder.0.self.key")).toEqual(base.weights.get("encoder.0.self.key"));
});

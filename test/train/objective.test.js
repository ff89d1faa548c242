import { expect, test } from "vitest";
import { input } from "../../src/graph/ops.ts";
import { importModel } from "../../src/models/hugging-face.ts";
import { seededDropout } from "../../src/train/dropout.ts";
import { sampledShortlist } from "../../src/train/shortlist.ts";
import { tunedModel } from "../../src/train/tuning.ts";
import { dot, evaluate, norm, randomArray, relativeError } from "../graph/arrays.js";
import { fixture, logitsOf } from "../models/fixtures.js";
import { batchFor, objectiveFor } from "./fixtures.js";

const EVERYTHING = { rank: 0, freezeEmbeddings: false, dropout: 0 };
const [tied, gated] = [await importModel(fixture("t5-tiny")), await importModel(fixture("t5-tiny-gated"))];
const batch = batchFor(tied);
const joined = ({ gradients }) => gradients.flatMap((gradient) => [...gradient]);

test("the loss is the mean cross-entropy of the target tokens, without padding", async () => {
  const pairs = batch.map(({ source, target }) => ({ sourceIds: source.ids, targetIds: target }));
  const losses = (await logitsOf(tied, pairs)).flatMap((logits, b) =>
    batch[b].target.map((id, t) => {
      const row = logits.slice(t * 400, (t + 1) * 400);
      return Math.log(row.reduce((total, logit) => total + Math.exp(logit), 0)) - row[id];
    }),
  );
  const { objective } = await objectiveFor(tied, { ...EVERYTHING, dropout: 0.5 });
  expect(await objective.loss(batch)).toBeCloseTo(losses.reduce((a, b) => a + b) / losses.length, 4);
});

test.each([
  ["tied T5", tied, {}],
  ["gated T5, with dropout and a shortlist", gated, { dropout: 0.1, shortlist: 30 }],
])("each weight's gradient matches finite differences in the %s", async (_, model, fields) => {
  const { objective, values } = await objectiveFor(model, { ...EVERYTHING, ...fields });
  const { gradients } = await objective.gradients(batch, 0);
  expect(Object.keys(values)).toEqual([...model.weights.keys()]);
  for (const [i, [name, weight]] of Object.entries(values).entries()) {
    const start = weight.slice();
    // Along the gradient, and along a random direction, where a part that it lacks would show.
    for (const direction of [gradients[i], randomArray(weight.length, name)]) {
      const length = norm(direction);
      const lossAt = async (shift) => {
        weight.set(start.map((value, j) => value + (shift * direction[j]) / length));
        return (await objective.gradients(batch, 0)).loss;
      };
      // A longer shift crosses too many corners of relu, and a shorter one is lost in float32.
      const estimated = ((await lossAt(0.003)) - (await lossAt(-0.003))) / 0.006;
      const gap = Math.abs(dot(gradients[i], direction) / length - estimated);
      expect(gap, name).toBeLessThan(5e-4 + 0.02 * Math.abs(estimated));
    }
    weight.set(start);
  }
});

test("a batch so large that it is run in parts has the same loss and gradient", async () => {
  const { objective } = await objectiveFor(tied, EVERYTHING);
  const [once, often] = [
    await objective.gradients(batch, 0),
    await objective.gradients(Array(90).fill(batch).flat(), 0),
  ];
  expect(often.loss).toBeCloseTo(once.loss, 4);
  expect(relativeError(joined(often), joined(once))).toBeLessThan(1e-4);
});

test("adapters on int8 matrices have nearly the loss and gradient of the float model that they merge into", async () => {
  const { objective, values, recipe } = await objectiveFor(gated, { rank: 1, dropout: 0 });
  const before = await objective.loss(batch);
  for (const [name, up] of Object.entries(values))
    if (name.endsWith("Up")) up.set(randomArray(up.length, name).map((value) => 0.1 * value));
  const merged = await objectiveFor(await tunedModel(gated, values, recipe, { threads: 1 }), EVERYTHING);
  const [adapted, full] = [await objective.gradients(batch, 0), await merged.objective.gradients(batch, 0)];
  expect(Math.abs(adapted.loss - before)).toBeGreaterThan(0.05);
  expect(Math.abs(adapted.loss - full.loss)).toBeLessThan(0.01);

  // The matrix is W + up down, so d up = dW downᵀ.
  const name = "encoder.0.self.value";
  const dW = full.gradients[Object.keys(merged.values).indexOf(name)];
  const expected = values[`${name}.adapterUp`].map((_, row) =>
    dot(values[`${name}.adapterDown`], dW.subarray(32 * row)),
  );
  expect(relativeError(adapted.gradients[Object.keys(values).indexOf(`${name}.adapterUp`)], expected)).toBeLessThan(
    0.1,
  );
});

test("dropout drops its share, keeps the mean, and depends on the step and the place alone", async () => {
  const x = input("x", "float32", ["B"]);
  async function masksAt(step) {
    const dropout = seededDropout(0.2, 0);
    const outputs = { first: dropout.apply(x), second: dropout.apply(x) };
    const { feeds, sizes } = dropout.feeds({ B: 5000 }, step);
    return evaluate(outputs, { feeds: { ...feeds, x: new Float32Array(5000).fill(1) }, sizes: { ...sizes, B: 5000 } });
  }
  const { first, second } = await masksAt(1);
  expect(new Set(first)).toEqual(new Set([0, 1.25]));
  expect(Math.abs(first.filter((value) => value === 0).length / 5000 - 0.2)).toBeLessThan(0.02);
  expect(second).not.toEqual(first);
  expect((await masksAt(1)).first).toEqual(first);
  expect((await masksAt(2)).first).not.toEqual(first);
});

test("a shortlist holds the batch's pieces, and its samples stand for the whole vocabulary", () => {
  const { feeds } = sampledShortlist(1000, 30_000, 0).feeds(Int32Array.of(29_000, 5, 29_000), Int32Array.of(17_000), 0);
  expect([...feeds.labels].map((place) => feeds.shortlist[place])).toEqual([29_000, 5, 29_000]);
  expect(feeds.shortlist).toContain(17_000);
  expect(new Set(feeds.shortlist).size).toBe(feeds.shortlist.length);
  expect(feeds.shortlist.length).toBeLessThan(5000);
  expect(feeds.shortlistBias.reduce((total, bias) => total + Math.exp(bias), 0) / 30_000).toBeCloseTo(1, 1);
});

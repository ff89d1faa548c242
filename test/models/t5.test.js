import { expect, test } from "vitest";
import { readModel } from "../../src/models/folder.ts";
import { importModel } from "../../src/models/hugging-face.ts";
import { inInt8 } from "../../src/models/model.ts";
import { expectRefusal } from "../formats/scratch.js";
import { largestGap, relativeError } from "../graph/arrays.js";
import { changedCopy, fixture, logitsOf, readJson, withFields } from "./fixtures.js";

const NAMES = ["t5-tiny", "t5-tiny-gated"];
const recorded = (name) => readJson(fixture(`${name}/logits.json`));

test.each(NAMES)("%s has Hugging Face's logits, in a padded batch and alone", async (name) => {
  const { pairs, stride } = recorded(name);
  const model = await importModel(fixture(name));
  const together = await logitsOf(model, pairs, stride);
  for (const [i, pair] of pairs.entries()) expect(largestGap(together[i], pair.logits.flat())).toBeLessThan(1e-4);
  const [alone] = await logitsOf(model, [pairs[0]], stride);
  expect(largestGap(alone, pairs[0].logits.flat())).toBeLessThan(1e-4);
});

test.each(NAMES)("%s stays near them in int8", async (name) => {
  const { pairs, stride } = recorded(name);
  const logits = await logitsOf(inInt8(await importModel(fixture(name))), pairs, stride);
  const error = relativeError(logits.flat(), pairs.map((pair) => pair.logits).flat(2));
  expect(error).toBeGreaterThan(0.001);
  expect(error).toBeLessThan(0.05);
});

test("actions steer a model, but not a freshly imported one", async () => {
  const [pair] = recorded("t5-tiny").pairs;
  const marked = [0, 1, 2].map((action) => ({ ...pair, actions: pair.sourceIds.map(() => action) }));
  const [optional, keep, change] = await logitsOf(await readModel(fixture("model-v1")), marked);
  expect(Math.min(largestGap(optional, keep), largestGap(optional, change), largestGap(keep, change))).toBeGreaterThan(
    0.1,
  );
  const imported = await logitsOf(await importModel(fixture("t5-tiny")), marked);
  expect(Math.max(largestGap(imported[0], imported[1]), largestGap(imported[0], imported[2]))).toBeLessThan(1e-5);
});

test("an untied model as Transformers 5 saves it is still untied", async () => {
  const change = withFields({ tie_word_embeddings: true, scale_decoder_outputs: false });
  const { config } = await importModel(changedCopy("t5-tiny-gated", "config.json", change));
  expect(config.network.tiedOutput).toBe(false);
});

test.each([
  [{ model_type: "bart" }, /only T5 models/],
  [{ feed_forward_proj: "gated-silu" }, /feed_forward_proj/],
  [{ num_layers: 3 }, /lacks the tensor "encoder\.block\.2\./],
  [{ d_ff: 64 }, /has the shape \[48,32\], but the configuration calls for \[64,32\]/],
])("a Hugging Face folder with %j is refused", async (fields, message) => {
  await expectRefusal(importModel(changedCopy("t5-tiny", "config.json", withFields(fields))), "model-damaged", message);
});

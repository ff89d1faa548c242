import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { readModel, writeModel } from "../../src/models/folder.ts";
import { importModel } from "../../src/models/hugging-face.ts";
import { FILES } from "../../src/models/parts.ts";
import { expectRefusal, scratchFolder } from "../formats/scratch.js";
import { relativeError } from "../graph/arrays.js";
import { changedCopy, copyOf, fixture, logitsOf, readJson, withFields } from "./fixtures.js";

test("a version 1 folder opens, and computes what the model that it was made from does", async () => {
  const model = await readModel(fixture("model-v1"));
  const { pairs, stride } = readJson(fixture("t5-tiny/logits.json"));
  expect(model.weights.get("words").data).toBeInstanceOf(Int8Array);
  const logits = await logitsOf(model, pairs, stride);
  expect(relativeError(logits.flat(), pairs.map((pair) => pair.logits).flat(2))).toBeLessThan(0.05);
});

test("a model that is read and written again has the same bytes", async () => {
  const folder = join(scratchFolder(), "new", "model");
  await writeModel(folder, await readModel(fixture("model-v1")));
  for (const file of Object.values(FILES))
    expect(readFileSync(join(folder, file)).equals(readFileSync(fixture(`model-v1/${file}`))), file).toBe(true);
});

test("a float model survives being written", async () => {
  const [model, folder] = [await importModel(fixture("t5-tiny-gated")), scratchFolder()];
  await writeModel(folder, model);
  const { config, weights } = await importModel(folder);
  expect({ config, weights }).toEqual({ config: model.config, weights: model.weights });
});

test("what is not a model folder is named for what it is", async () => {
  await expectRefusal(readModel(join(scratchFolder(), "absent")), "model-missing", /absent does not exist/);
  await expectRefusal(readModel(fixture("model-v1/config.json")), "model-missing", /is a file/);
  await expectRefusal(readModel(fixture("t5-tiny")), "model-damaged", /Hugging Face model.*parakeep train --from/);
});

test.each(Object.values(FILES))("a folder without %s is refused", async (file) => {
  const folder = copyOf("model-v1");
  rmSync(join(folder, file));
  await expectRefusal(readModel(folder), "model-damaged", `has no ${file}`);
});

const half = (bytes) => bytes.subarray(0, bytes.length / 2);
const withVocabulary = (change) => (bytes) => {
  const file = JSON.parse(bytes);
  return JSON.stringify({ ...file, model: { ...file.model, vocab: change(file.model.vocab) } });
};

test.each([
  ["config.json", "cut short", half, /JSON/],
  ["config.json", "of a later version", withFields({ version: 2, more: 1 }), /version 2.*up to 1; upgrade/],
  ["config.json", "with an unknown field", withFields({ more: 1 }), /"more"/],
  ["tokenizer.json", "cut short", half, /JSON/],
  ["tokenizer.json", "of another kind", withVocabulary(() => ({ a: 0 })), /Unigram/],
  ["tokenizer.json", "without an end token", withVocabulary((rows) => rows.toSpliced(1, 1)), /lacks <\/s>/],
  ["tokenizer.json", "of another size", withVocabulary((rows) => rows.toSpliced(9, 1)), /399 pieces.*has 400/],
  ["model.safetensors", "empty", () => "", /cut short/],
  ["model.safetensors", "cut short", half, /cut short/],
  ["model.safetensors", "as a Git LFS pointer", () => "version https://git-lfs", /not a safetensors file/],
  ["model.safetensors", "with a bad header", (bytes) => bytes.fill(0, 8, 20), /header/],
  ["model.safetensors", "with one bit flipped", (bytes) => bytes.with(-999, bytes.at(-999) ^ 1), /checksum/],
])("%s %s is refused by name", async (file, _, change, cause) => {
  const message = new RegExp(`${file}: .*${cause.source}`);
  await expectRefusal(readModel(changedCopy("model-v1", file, change)), "model-damaged", message);
});

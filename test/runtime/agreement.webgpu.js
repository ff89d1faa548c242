// WebGPU against the CPU. Without a graphics card, VK_ICD_FILENAMES can name a software Vulkan driver, as in .ci/run.
import { expect, onTestFinished, test } from "vitest";
import { Decoder } from "../../src/models/decoder.ts";
import { readModel } from "../../src/models/folder.ts";
import { beamSearch, unguided } from "../../src/search/beam.ts";
import { parakeep } from "../cli/run.js";
import { scratchFile, scratchFolder } from "../formats/scratch.js";
import { largestGap } from "../graph/arrays.js";
import { fixture } from "../models/fixtures.js";
import { batchFor, logIn, TOY } from "../train/fixtures.js";

const MODEL = fixture("model-v1");

function succeed(device, ...args) {
  const { status, stdout, stderr } = parakeep([...args, "--device", device, "--threads", "1", "--json"]);
  expect(status, stderr).toBe(0);
  return JSON.parse(stdout);
}

test.each([
  ["adapters beside int8 matrices", {}],
  ["every weight in float32", { rank: 0, freezeEmbeddings: false }],
])("--device webgpu trains %s as the CPU does", (_, fields) => {
  const recipe = scratchFile("recipe.json", JSON.stringify({ steps: 2, batch: 4, validateEvery: 2, ...fields }));
  const [cpu, webgpu] = ["cpu", "webgpu"].map((device) => {
    const out = scratchFolder();
    const { validLoss } = succeed(device, "train", TOY, "--from", MODEL, "--recipe", recipe, "--out", out);
    return [validLoss, ...logIn(out).flatMap(({ loss, gradientNorm }) => [loss, gradientNorm])];
  });
  expect(cpu).toHaveLength(5);
  expect(largestGap(webgpu, cpu)).toBeLessThan(0.02);
  // Equal to the last bit, they would both have come from the CPU.
  expect(webgpu).not.toEqual(cpu);
});

test("int8 decoding on WebGPU finds the CPU's hypotheses, and scores them alike", async () => {
  const model = await readModel(MODEL);
  const sources = batchFor(model).map(({ source }) => source);
  // The model is untrained, and would not end by itself.
  const lasting = (left) => ({ ...unguided, complete: left === 0, next: () => lasting(left - 1) });
  const searches = sources.map(() => ({ guide: lasting(5), maxLength: 8, count: 1 }));
  async function decodeOn(device) {
    const decoder = await Decoder.open(model, { threads: 1, device });
    onTestFinished(() => decoder.release());
    const found = (await beamSearch(await decoder.begin(sources, 3), searches, 3, model.tokenizer.end)).flat();
    const forced = await decoder.force(batchFor(model));
    return {
      pieces: found.map(({ pieces }) => pieces),
      scores: [...found.map(({ score }) => score), ...forced.flatMap(({ logProbs }) => logProbs)],
    };
  }
  const [cpu, webgpu] = [await decodeOn("cpu"), await decodeOn("webgpu")];
  expect(cpu.pieces).toHaveLength(sources.length);
  expect(webgpu.pieces).toEqual(cpu.pieces);
  // A last bit can tip an activation into the next int8 step.
  expect(largestGap(webgpu.scores, cpu.scores)).toBeLessThan(0.05);
});

test("--device webgpu paraphrases with the bundled model as the CPU does", () => {
  const args = ["It is big.", "--change", "big", "--beam", "1"];
  const [cpu, webgpu] = ["cpu", "webgpu"].map((device) => succeed(device, ...args).candidates[0]);
  expect(cpu.text).not.toContain("big");
  expect(webgpu.text).toBe(cpu.text);
});

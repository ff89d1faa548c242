import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { hostname } from "node:os";
import { join } from "node:path";
import { expect, test } from "vitest";
import { readModel } from "../../src/models/folder.ts";
import { readCheckpoint } from "../../src/train/checkpoint.ts";
import { lockFolder } from "../../src/train/lock.ts";
import { expectRefusal, scratchFile, scratchFolder } from "../formats/scratch.js";
import { changedCopy, copyOf, fixture, logitsOf } from "../models/fixtures.js";
import { logIn, TOY, tableOf, toyPairs, trainTiny, weightsIn } from "./fixtures.js";

const PLAIN = { mix: { optional: 1 }, sentinels: 0, dropout: 0, batch: 8 };

test.each([
  ["adapters", { rank: 8 }],
  ["every weight", { rank: 0, freezeEmbeddings: false }],
])("training %s learns the toy task, and the saved int8 model does it for an unseen sentence", async (_, fields) => {
  const [unseen, ...seen] = toyPairs;
  const recipe = { ...PLAIN, ...fields, steps: 150, learningRate: 0.04 };
  const { out, result, steps } = await trainTiny({ pairs: tableOf(seen), recipe });
  expect(result).toMatchObject({ outcome: "finished", step: 150 });
  expect(result.validLoss).toBeLessThan(steps[0].loss / 2);
  expect(logIn(out)).toEqual(steps.map((step) => ({ ...step, seconds: undefined })));

  const model = await readModel(out);
  const [sourceIds, targetIds] = [unseen.source, unseen.target].map((text) => model.tokenizer.encode(text).ids);
  const [logits] = await logitsOf(model, [{ sourceIds, targetIds }]);
  const rows = targetIds.map((_, t) => logits.slice(400 * t, 400 * (t + 1)));
  expect(rows.map((row) => row.indexOf(Math.max(...row)))).toEqual(targetIds);
  expect(model.weights.get("decoder.0.self.key").data).toBeInstanceOf(Int8Array);
});

test("a run stops early once validation gets worse, and saves its best step", async () => {
  const valid = tableOf([{ source: "We like the home.", target: "Quiz: (jump) 42 #8?" }]);
  const recipe = {
    ...PLAIN,
    rank: 0,
    steps: 200,
    learningRate: 0.05,
    validateEvery: 2,
    patience: 3,
    precision: "float32",
  };
  const { out, result, steps } = await trainTiny({ recipe, valid });
  const [best] = steps.filter((step) => step.validLoss).sort((a, b) => a.validLoss - b.validLoss);
  const { step: savedStep, validLoss } = best;
  expect(result).toEqual({ outcome: "no-improvement", step: savedStep + 6, steps: 200, savedStep, validLoss });
  expect(weightsIn(out)).toBe(weightsIn((await trainTiny({ recipe, valid, maxSteps: savedStep })).out));
});

test("a folder is refused while a run is in it, and a dead run's lock is taken over", async () => {
  const [out, recipe] = [scratchFolder(), { steps: 2, batch: 4 }];
  const unlock = await lockFolder(out);
  await expectRefusal(trainTiny({ out, recipe, resume: true }), "out-exists", /is training in/);
  await unlock();
  const lockFor = (pid) => writeFileSync(join(out, "train.lock"), `${pid} ${hostname()}\n`);
  lockFor(process.ppid);
  await expectRefusal(trainTiny({ out, recipe }), "out-exists", new RegExp(`Process ${process.ppid} `));
  lockFor(spawnSync(process.execPath, ["--version"]).pid);
  expect((await trainTiny({ out, recipe })).result.outcome).toBe("finished");
  expect(readdirSync(out)).not.toContain("train.lock");
});

test("runs paused by steps, by time and by a signal go on to the weights of an unbroken one", async () => {
  const recipe = { steps: 9, batch: 4, rank: 0, validateEvery: 4 };
  const [whole, out, controller] = [await trainTiny({ recipe }), scratchFolder(), new AbortController()];
  const sitting = async (options) => (await trainTiny({ out, resume: true, ...options })).result;
  expect(await sitting({ recipe, maxSteps: 3 })).toMatchObject({ outcome: "paused", step: 3, savedStep: 3 });
  expect(await sitting({ signal: controller.signal, onProgress: () => controller.abort() })).toMatchObject({ step: 4 });
  expect((await sitting({ maxMinutes: 1e-9 })).outcome).toBe("paused");
  expect(weightsIn(out)).not.toBe(weightsIn(whole.out));
  expect(await sitting({ recipe })).toEqual(whole.result);
  expect(weightsIn(out)).toBe(weightsIn(whole.out));
  expect(logIn(out)).toEqual(logIn(whole.out));
});

const resumeVersion1 = (options) =>
  trainTiny({ pairs: fixture("recipe-v1"), out: copyOf("checkpoint-v1"), resume: true, ...options });

test("a version 1 checkpoint resumes, with its version 1 recipe, and takes the steps that it took when it was made", async () => {
  const { out, result, steps } = await resumeVersion1({ recipe: fixture("recipe-v1/recipe.yaml") });
  const recorded = readFileSync(fixture("checkpoint-v1/unbroken.jsonl"), "utf8").trim().split("\n").map(JSON.parse);
  expect(steps.map(({ step, pairs, learningRate, loss }) => [step, pairs, learningRate, loss])).toEqual(
    // Another processor rounds differently.
    recorded
      .slice(6)
      .map(({ step, pairs, learningRate, loss }) => [step, pairs, learningRate, expect.closeTo(loss, 1)]),
  );
  expect(result.validLoss).toBeCloseTo(recorded.at(-1).validLoss, 1);
  expect((await readModel(out)).tokenizer.size).toBe(300);
});

test.each([
  ["cut short", (bytes) => bytes.subarray(0, -100), /cut short/],
  [
    "from a later release",
    (bytes) => Buffer.from(bytes.toString("latin1").replace(/(?<=version\\":)1/, "2"), "latin1"),
    /version 2.*upgrade/,
  ],
])("a checkpoint that is %s is refused", async (_, change, cause) => {
  await expectRefusal(
    readCheckpoint(changedCopy("checkpoint-v1", "checkpoint.safetensors", change)),
    "model-damaged",
    cause,
  );
});

test("resuming with another recipe or other pairs is refused", async () => {
  await expectRefusal(resumeVersion1({ recipe: { seed: 7 } }), "run-differs", /another recipe \(.*batch/);
  await expectRefusal(resumeVersion1({ valid: TOY }), "run-differs", /other training or validation pairs/);
});

test("a folder with a model, a run or a log is not overwritten", async () => {
  await expectRefusal(trainTiny({ out: copyOf("checkpoint-v1") }), "out-exists", /--resume/);
  await expectRefusal(trainTiny({ out: copyOf("model-v1"), resume: true }), "out-exists", /config\.json/);
  const out = scratchFolder();
  writeFileSync(join(out, "log.jsonl"), "{}\n");
  await expectRefusal(trainTiny({ out }), "out-exists", /already holds a run/);
  await expectRefusal(trainTiny({ out: scratchFile("file", "") }), "cannot-write", /Cannot write to the folder/);
});

test.each([
  ["a malformed row", "source\ttarget\nWe like it.\tWe love it.\nNo target here.\n", /pairs\.tsv, line 3: expected 2/],
  ["an empty cell", "source\ttarget\nWe like it.\tWe love it.\n\tNo source.\n", /pairs\.tsv, line 3: .*empty/],
  ["no usable pair", "source\ttarget\nIt is Tokyo.\t東京\n", /no pair to train on/],
])("a table with %s is refused before anything is written", async (_, text, message) => {
  const out = scratchFolder();
  await expectRefusal(trainTiny({ pairs: scratchFile("pairs.tsv", text), out }), expect.any(String), message);
  expect(readdirSync(out)).toEqual([]);
});

test("a single usable pair trains, with warnings of what is left out and unvalidated", async () => {
  const pairs = tableOf([toyPairs[0], { source: "the ".repeat(200), target: "It is long." }]);
  const { result, warnings } = await trainTiny({ pairs, recipe: { steps: 2, rank: 0 } });
  expect(result).toEqual({ outcome: "finished", step: 2, steps: 2, savedStep: 2 });
  expect(warnings).toEqual([expect.stringMatching(/left out 1 of 2.*160 pieces/), expect.stringMatching(/--valid/)]);
});

test("a bad option is named", async () => {
  await expectRefusal(trainTiny({ maxSteps: 0 }), "bad-option", /maxSteps/);
  await expectRefusal(trainTiny({ max_steps: 1 }), "bad-option", /max_steps/);
});

test.each([1, 100])(
  "a run that diverges says so and saves no model, validating every %i steps",
  async (validateEvery) => {
    const out = scratchFolder();
    const recipe = { ...PLAIN, rank: 0, learningRate: 1e38, validateEvery };
    await expectRefusal(trainTiny({ out, recipe }), "diverged", /Lower the recipe's learningRate/);
    expect(readdirSync(out)).toEqual(["log.jsonl"]);
  },
);

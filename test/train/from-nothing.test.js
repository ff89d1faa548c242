import { expect, onTestFinished, test } from "vitest";
import { evaluateFile } from "../../src/evaluate/file.ts";
import { Decoder } from "../../src/models/decoder.ts";
import { readConfig, readWordPiece } from "../../src/models/folder.ts";
import { randomFrom } from "../../src/random.ts";
import { drawExample } from "../../src/train/examples.ts";
import { compileMuon } from "../../src/train/muon.ts";
import { loadRecipe, parseRecipe } from "../../src/train/recipe.ts";
import { withOwnPieces } from "../../src/train/teacher-forcing.ts";
import { expectRefusal } from "../formats/scratch.js";
import { dot, randomArray } from "../graph/arrays.js";
import { logitsOf } from "../models/fixtures.js";
import { PAIRS as ALL, bert, designsOf, livelyModel } from "../models/paper.js";
import { logIn, tableOf, trainTiny, weightsIn } from "./fixtures.js";

const PAIRS = ALL.filter((_, i) => i % 5 === 0);
const { tfm, lstm, ...others } = designsOf(32);
const [concatenating, pointing] = Object.values(others);
const COMMON = { bert, vocabulary: "used", batch: 5, dropout: 0, precision: "float32", validateEvery: 1000 };
const trainNew = (fields, options) =>
  trainTiny({
    pairs: tableOf(PAIRS),
    valid: tableOf(PAIRS),
    from: undefined,
    recipe: { ...COMMON, ...fields },
    ...options,
  });

test.each([
  ["tfm", { network: tfm, learningRate: 0.005, steps: 150 }],
  ["tfm with concatenated actions", { network: concatenating, learningRate: 0.005, steps: 150 }],
  [
    "a pointer, with Muon and a shortlist",
    { network: pointing, muonRate: 0.02, learningRate: 0.01, shortlist: 10, steps: 60 },
  ],
  [
    "lstm",
    { network: { ...lstm, encoderLayers: 1 }, learningRate: 0.01, muonRate: 0.03, teacherForcing: 0.9, steps: 120 },
  ],
])("%s learns the toy task, and to copy when all is Keep", async (_, fields) => {
  const { out } = await trainNew({ ...fields, mix: { optional: 2, copy: 1 }, decoding: { beam: 2 } });
  const quiet = { seed: 0, threads: 1, onProgress() {}, onWarning() {} };
  const rougeOf = async (pairs, actions) =>
    (await evaluateFile(tableOf(pairs), { model: out, actions, ...quiet })).rouge2;
  expect(await rougeOf(PAIRS, "optional")).toBeGreaterThan(95);
  expect(
    await rougeOf(
      PAIRS.map(({ source }) => ({ source, target: source })),
      "keep",
    ),
  ).toBeGreaterThan(95);
});

test("a paused run resumes to the same bytes, and saves its step of best iBLEU", async () => {
  const fields = {
    network: { ...lstm, encoderLayers: 1 },
    ...{ steps: 12, warmup: 0, learningRate: 0.03, muonRate: 0.05, dropout: 0.1, teacherForcing: 0.5 },
    ...{ validateBy: "ibleu", validateEvery: 3, validPairs: 4, decoding: { method: "no-copy", beam: 1 } },
  };
  const [unbroken, { out }] = [await trainNew(fields), await trainNew(fields, { maxSteps: 5 })];
  await trainNew(fields, { out, resume: true });
  expect(weightsIn(out)).toBe(weightsIn(unbroken.out));
  expect(logIn(out)).toEqual(logIn(unbroken.out));
  const scores = unbroken.steps.flatMap(({ validIbleu }) => validIbleu ?? []);
  expect(new Set(scores).size).toBeGreaterThan(1);
  expect(unbroken.result.savedStep).toBe(3 * (scores.indexOf(Math.max(...scores)) + 1));
  expect(await readConfig(out)).toMatchObject({ preprocessing: "paper", decoding: fields.decoding, pairsSeen: 60 });
});

test("examples follow the paper's mix and Algorithm 1, with [CLS] as Change and [SEP] as Keep", async () => {
  const [tokenizer, recipe, random] = [await readWordPiece(bert), parseRecipe({ network: tfm }), randomFrom(0)];
  const counts = {};
  for (let i = 0; i < 2000; i++) {
    const { source, target } = drawExample(
      { source: "We like cats", target: "We see a cat" },
      tokenizer,
      recipe,
      random,
    );
    const key = `${source.actions.map((row) => "OKP"[row]).join("")} ${tokenizer.textOf(target)}`;
    counts[key] = (counts[key] ?? 0) + 1 / 2000;
  }
  expect(counts).toEqual({
    "PKPKK we see a cat": expect.closeTo(0.2, 1),
    "PKKKK we like cat": expect.closeTo(0.1, 1),
    "POOOK we see a cat": expect.closeTo(0.7, 1),
  });
});

test("without teacher forcing, each piece shown is the best guess after those shown before it", async () => {
  const model = await livelyModel(designsOf(8).lstm);
  const decoder = await Decoder.open(model, { threads: 1 });
  onTestFinished(() => decoder.release());
  const batch = [9, 3, 14].map((length) => ({
    source: { ids: [2, length, 3], actions: [] },
    target: Array(length).fill(4),
  }));
  const mixed = await withOwnPieces(batch, decoder, 0.5, randomFrom(0));
  const logits = await logitsOf(
    model,
    mixed.map(({ source, shown }) => ({ sourceIds: source.ids, targetIds: shown })),
  );
  const kinds = mixed.flatMap(({ shown }, b) =>
    shown.slice(0, -1).map((piece, t) => {
      const row = logits[b].slice(87 * t, 87 * (t + 1));
      return piece === 4 ? "forced" : piece === row.indexOf(Math.max(...row)) ? "guessed" : "wrong";
    }),
  );
  expect(new Set(kinds)).toEqual(new Set(["forced", "guessed"]));
});

test.each([
  [6, 24],
  [24, 6],
])("Muon moves a matrix of %d by %d downhill, by about the rate in every direction", async (R, C) => {
  const muon = await compileMuon({ threads: 1 });
  onTestFinished(muon.release);
  const gradient = randomArray(R * C, "gradient").map((value, i) => value * (i < C ? 10 : 1));
  const parameter = { values: new Float32Array(R * C), mean: new Float32Array(R * C) };
  await muon.update(parameter, gradient.slice(), R, { rate: 1, weightDecay: 0, clipping: 1 });
  expect(dot(parameter.values, gradient)).toBeLessThan(0);
  const line = (k) => parameter.values.filter((_, i) => (R < C ? Math.floor(i / C) : i % C) === k);
  for (let i = 0; i < 36; i++) {
    const product = dot(line(i % 6), line(Math.floor(i / 6))) / Math.max(1, R / C);
    expect(Math.abs(product - Number(i % 7 === 0))).toBeLessThan(0.55);
  }
});

test.each([
  [{ network: tfm, rank: 8 }, /rank: it is for fine-tuning/],
  [{ network: { ...tfm, actions: "none" }, mix: { gold: 1 } }, /without actions/],
  [{ network: lstm, bertEmbeddings: true }, /need a transformer/],
  [{ network: { ...concatenating, tiedEmbeddings: true } }, /one width/],
  [{ network: { ...tfm, encoder: { ...tfm.encoder, heads: 5 } } }, /multiple of the heads/],
  [{ teacherForcing: 0.5 }, /teacherForcing: 0.5 is for a recipe with a network/],
])("the recipe %j is refused", (fields, message) => expectRefusal(loadRecipe(fields), "bad-recipe", message));

test("a further stage goes on from a model of the same network, and of no other", async () => {
  const fields = { network: tfm, learningRate: 0.005, steps: 20, precision: "int8" };
  const first = await trainNew(fields);
  const second = await trainNew(fields, { from: first.out });
  expect(second.steps[0].loss).toBeLessThan(0.8 * first.steps[0].loss);
  expect((await readConfig(second.out)).pairsSeen).toBe(2 * (await readConfig(first.out)).pairsSeen);
  await expectRefusal(trainNew({ network: lstm }, { from: first.out }), "bad-option", /network is not that of/);
});

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { afterEach, expect, test, vi } from "vitest";
import { evaluateCommand } from "../../src/cli/evaluate.ts";
import { lookupTable } from "../../src/evaluate/memory.ts";
import { predicted } from "../../src/evaluate/methods.ts";
import { paperTask } from "../../src/evaluate/task-paper.ts";
import { score } from "../../src/metrics/index.ts";
import { Decoder } from "../../src/models/decoder.ts";
import { readWordPiece } from "../../src/models/folder.ts";
import { expectRefusal, scratchFolder } from "../formats/scratch.js";
import { fixture } from "../models/fixtures.js";
import { bert, PAIRS } from "../models/paper.js";
import { tableOf } from "../train/fixtures.js";

afterEach(() => vi.restoreAllMocks());

/** What the command prints, and the rows that it scored. */
async function evaluate(pairs, model, ...flags) {
  const write = vi.spyOn(process.stdout, "write").mockReturnValue(true);
  const output = join(scratchFolder(), "outputs.jsonl");
  const args = [tableOf(pairs), "--model", fixture(model), "--threads", "1", "--quiet", "-o", output, ...flags];
  await evaluateCommand().exitOverride().parseAsync(args, { from: "user" });
  const rows = readFileSync(output, "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  return { printed: write.mock.lastCall[0], rows, outputs: rows.map(({ output }) => output) };
}

const SOME = [PAIRS[1], PAIRS[6], PAIRS[23]];

test("it decodes as the folder records, and scores all rows and the unseen ones, after preprocessing", async () => {
  // After stemming, these hold the first source as a source, and the second as a target.
  const train = tableOf([{ source: "WE LIKED THE CATS.", target: "we see the dogs." }]);
  const { printed, rows } = await evaluate(SOME, "transformer-v1", "--train", train, "--json");
  const target = "the cat is what we like.";
  expect(rows[0]).toEqual({ source: "we like the cat.", target, output: target });
  expect(JSON.parse(printed)).toEqual({
    ...(await score(rows)),
    unseen: await score(rows.slice(2)),
    actions: "optional",
    decoding: { method: "no-copy", beam: 3, samples: 6 },
  });
  expect((await evaluate(SOME, "transformer-v1", "--train", tableOf(SOME))).printed).toMatch(
    /no-copy, beam 3.*No row is unseen/s,
  );
});

test.each(["beam", "no-copy", "consensus", "action-search"])(
  "when all is Keep, only beam copies: %s",
  async (method) => {
    const { rows } = await evaluate(SOME, "transformer-v1", "--actions", "keep", "--decoding", method);
    expect(rows.map(({ source, output }) => source === output)).toEqual(Array(3).fill(method === "beam"));
  },
);

test.each(["sample", "action-search"])("%s does not depend on references or neighbours", async (method) => {
  const sources = ["A star is new.", "How can I see the road, the tree, the book and the new star?", "What year?"];
  const outputsFor = async (sources, target) =>
    (
      await evaluate(
        sources.map((source) => ({ source, target })),
        "transformer-v1",
        "--decoding",
        method,
      )
    ).outputs;
  const outputs = await outputsFor(sources, "A star.");
  expect(await outputsFor(sources.slice(1).reverse(), "What year?")).toEqual(outputs.slice(1).reverse());
});

test("samples depend on the seed", async () => {
  const pairs = [{ source: "How can I see the road, the tree, the book and the new star?", target: "A star." }];
  const outputsFor = async (seed) =>
    (await evaluate(pairs, "transformer-v1", "--decoding", "sample", "--seed", seed)).outputs;
  expect(await outputsFor("1")).not.toEqual(await outputsFor("0"));
});

test.each([
  ["oracle", /^PKPKPK$/],
  ["keep", /^PKKKKK$/],
  ["change", /^PPPPPK$/],
  ["optional", /^POOOOK$/],
  ["random", /^P(?!KKKK|PPPP|KPKP)[KP]{4}K$/],
])("under the setting %s, the model is shown %s", async (setting, letters) => {
  const begin = vi.spyOn(Decoder.prototype, "begin");
  await evaluate([{ source: "We like the cat", target: "We see the dogs" }], "transformer-v1", "--actions", setting);
  expect(begin.mock.lastCall[0][0].actions.map((row) => "OKP"[row]).join("")).toMatch(letters);
});

test("actions are predicted from what the samples keep, around those that are given", async () => {
  const tokenizer = await readWordPiece(bert);
  const { prompt } = paperTask({ source: "we like the cat", target: "x" }, tokenizer);
  const drawn = ["we see the cat", "we see a cat", "we want a dog"].map((text) =>
    tokenizer.targetOf(tokenizer.read(text).ids),
  );
  const job = { prompt, actions: ["change", "optional", "optional", "optional"] };
  expect(predicted(job, drawn, 0.6).actions).toEqual(["change", "change", "change", "keep"]);
  expect(predicted(job, drawn, 0.3).actions).toEqual(["change", "change", "keep", "keep"]);
});

test("a T5 is scored on text as typed, and a source that it cannot read is named", async () => {
  const pairs = [{ source: "See {name} at https://example.org ☺", target: "Meet {name} THERE" }];
  const { rows } = await evaluate(pairs, "model-v1", "--actions", "random", "--beam", "2");
  expect(rows).toEqual([{ ...pairs[0], output: expect.stringMatching(/\w/) }]);
  await expectRefusal(evaluate([{ source: "So long ".repeat(99), target: "Bye" }], "model-v1"), "too-long", /So long/);
});

test("a size that the decoding has no use for is refused", () =>
  expectRefusal(evaluate(SOME, "transformer-v1", "--samples", "4"), "bad-option", /no-copy has no use for --samples/));

test("a model without actions refuses marks", async () => {
  await expectRefusal(evaluate(SOME, "lstm-v1", "--actions", "keep"), "no-actions", /setting keep/);
  await expectRefusal(evaluate(SOME, "lstm-v1", "--decoding", "action-search"), "no-actions", /action-search/);
});

test("the lookup table gives a sentence of the cluster that is not yet paired with the source, or else any, or a copy", () => {
  const lookup = lookupTable(["ab", "bc", "cd", "ec", "xy", "zz"].map(([source, target]) => ({ source, target })));
  expect([..."acyzq"].map(lookup).join("")).toBe("caxzq");
});

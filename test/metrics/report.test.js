import fc from "fast-check";
import { expect, test } from "vitest";
import * as metrics from "../../src/metrics/index.ts";
import { loadMeteor } from "../../src/metrics/meteor.ts";
import { METRIC_NAMES, scoreRow } from "../../src/metrics/scores.ts";
import { wordTokenize } from "../../src/text/treebank.ts";
import { readRows } from "./fixtures.js";

const { score } = metrics;
const rows = readRows("metrics.jsonl");
const mean = (values) => values.reduce((a, b) => a + b) / values.length;
const seeded = { seed: 1, numRuns: 200 };

test("the entry point exports only what it promises", () => {
  expect(Object.keys(metrics).sort()).toEqual(["paperPreprocessor", "score", "scoreEach"]);
});

test("a score is the mean of the rows, and its interval is about two standard errors each way", async () => {
  const report = await score(rows);
  for (const name of METRIC_NAMES) {
    const values = rows.map((row) => row.scores[name]);
    const centre = mean(values);
    const error = Math.sqrt(mean(values.map((value) => (value - centre) ** 2)) / values.length);
    const { low, high } = report.intervals[name];
    expect(report[name]).toBeCloseTo(centre, 3);
    expect(Math.abs((centre - low) / error - 1.96)).toBeLessThan(0.3);
    expect(Math.abs((high - centre) / error - 1.96)).toBeLessThan(0.3);
  }
  expect(report.rows).toBe(200);
  expect(report.signature).toBe("parakeep|mean:sentence|tok:nltk|case:mixed|smooth:7|wordnet:3.0|bs:1000|seed:0|v:1");
});

test("intervals follow the seed, and leaving METEOR out moves no other", async () => {
  const { intervals } = await score(rows, { seed: 7 });
  expect((await score(rows, { seed: 7, meteor: false })).intervals).toEqual({ ...intervals, meteor: null });
  expect((await score(rows, { seed: 8, meteor: false })).intervals.bleu4).not.toEqual(intervals.bleu4);
});

test("the signature says what was left out", async () => {
  const report = await score(rows, { meteor: false, resamples: 0 });
  expect(report).toMatchObject({
    meteor: null,
    intervals: null,
    signature: expect.stringMatching(/wordnet:none\|v:1$/),
  });
});

test.each([
  [[], {}, "no-rows", /no rows/],
  [[rows[0], { source: "a", target: "b" }], {}, "bad-row", /Row 2 .*"output"/],
  [[null], {}, "bad-row", /Row 1/],
  [rows, { resamples: -1 }, "bad-option", /resamples \(-1\)/],
  [rows, { sead: 1 }, "bad-option", /sead/],
])("mistake %# is named", async (input, options, code, message) => {
  await expect(score(input, options)).rejects.toMatchObject({ code, message: expect.stringMatching(message) });
});

test("any text gets finite scores, a symmetric ROUGE, and 0 for an empty output", async () => {
  const meteor = await loadMeteor();
  const piece = fc.oneof(
    fc.constantFrom(..."the cat cats big . ' \" __proto__".split(" ")),
    fc.string({ unit: "binary" }),
  );
  const text = fc.array(piece).map((pieces) => pieces.join(" "));
  const law = (source, target, output) => {
    const scores = scoreRow({ source, target, output }, meteor);
    expect(Object.values(scores).every(Number.isFinite)).toBe(true);
    const { rouge1, rouge2, rougeL } = scores;
    expect(scoreRow({ source, target: output, output: target }, null)).toMatchObject({ rouge1, rouge2, rougeL });
    expect(rougeL).toBeLessThanOrEqual(rouge1);
    expect(Object.values(scoreRow({ source, target, output: "" }, meteor))).toEqual(METRIC_NAMES.map(() => 0));
  };
  fc.assert(fc.property(text, text, text, law), seeded);
});

test("tokenizing changes only white space and double quotes", () => {
  const bare = (text) => text.replace(/[\s"'`]/g, "");
  const law = (text) => bare(wordTokenize(text).join("")) === bare(text);
  fc.assert(fc.property(fc.string({ maxLength: 60, size: "max" }), law), seeded);
});

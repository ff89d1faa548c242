import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, afterEach, expect, test, vi } from "vitest";
import { scoreCommand } from "../../src/cli/score.ts";
import { score } from "../../src/metrics/index.ts";
import { fixturePath, readRows } from "./fixtures.js";

const packages = vi.hoisted(() => ({ missing: false }));
vi.mock("node:module", async (original) => {
  const { createRequire } = await original();
  // Nothing resolves from the root of the file system, as if the optional package were not installed.
  return { createRequire: (from) => createRequire(packages.missing ? "/nowhere.js" : from) };
});

const folder = mkdtempSync(join(tmpdir(), "parakeep-score-"));
afterAll(() => rmSync(folder, { recursive: true }));
afterEach(() => {
  packages.missing = false;
  vi.restoreAllMocks();
});

const rows = readRows("metrics.jsonl");
const jsonLines = fixturePath("metrics.jsonl");

function table(lines) {
  const path = join(folder, "table.tsv");
  writeFileSync(path, lines.map((cells) => `${cells.join("\t")}\n`).join(""));
  return path;
}

async function run(...args) {
  const spies = [process.stdout, process.stderr].map((stream) => vi.spyOn(stream, "write").mockReturnValue(true));
  await scoreCommand().exitOverride().parseAsync(args, { from: "user" });
  const [stdout, stderr] = spies.map((spy) => spy.mock.calls.map(([text]) => text).join(""));
  return { stdout, stderr };
}

test("--json prints the library's report on one line, with empty outputs counted", async () => {
  const path = table([["output", "source", "target"], ...rows.map((row) => [row.output, row.source, row.target])]);
  const report = await score(rows, { seed: 3 });
  expect(await run(path, "--json", "--seed", "3")).toEqual({ stdout: `${JSON.stringify(report)}\n`, stderr: "" });
});

test("the table is pinned, because published intervals must repeat", async () => {
  expect((await run(jsonLines)).stdout).toMatchInlineSnapshot(`
    "Metric      Score      95% interval
    iBLEU-0.8    4.08    3.06 to   5.14
    iBLEU-0.9    9.48    8.29 to  10.69
    BLEU-2      33.20   30.56 to  35.74
    BLEU-3      22.29   20.29 to  24.28
    BLEU-4      14.87   13.30 to  16.39
    METEOR      29.50   26.71 to  32.37
    ROUGE-1     33.56   30.66 to  36.44
    ROUGE-2     12.22   10.19 to  14.15
    ROUGE-L     25.32   23.10 to  27.59

    Rows: 200
    Signature: parakeep|mean:sentence|tok:nltk|case:mixed|smooth:7|wordnet:3.0|bs:1000|seed:0|v:1
    "
  `);
});

test("without WordNet, the library throws and the command leaves METEOR out, both with the remedy", async () => {
  packages.missing = true;
  const remedy = expect.stringContaining("npm install wordnet");
  await expect(score(rows)).rejects.toMatchObject({ code: "wordnet-missing", message: remedy });
  const { stdout, stderr } = await run(jsonLines, "--json");
  expect(stderr).toEqual(remedy);
  expect(JSON.parse(stdout)).toEqual(await score(rows, { meteor: false }));
});

test("--no-meteor needs no WordNet and gives no warning", async () => {
  packages.missing = true;
  expect(await run(jsonLines, "--no-meteor")).toEqual({ stdout: expect.stringMatching(/^METEOR +-$/m), stderr: "" });
});

test("a missing column and a bad number are named", async () => {
  await expect(
    run(
      table([
        ["source", "target"],
        ["a b", "c d"],
      ]),
    ),
  ).rejects.toThrow(/"output"/);
  await expect(run(jsonLines, "--resamples", "many")).rejects.toThrow(/whole number/);
});

import { cpSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { afterEach, expect, test, vi } from "vitest";
import { experimentCommand } from "../../src/cli/experiment.ts";
import { experiment } from "../../src/experiment/experiment.ts";
import { loadGrid } from "../../src/experiment/grid.ts";
import { expectRefusal, scratchFolder } from "../formats/scratch.js";
import { fixture, readJson } from "../models/fixtures.js";

afterEach(() => vi.restoreAllMocks());

/** A copy of the finished toy grid, without the results of the named jobs. */
function gridWithout(...jobs) {
  const root = scratchFolder();
  for (const name of ["grid-v1", "bert-tiny", "transformer-v1"])
    cpSync(fixture(name), join(root, name), { recursive: true });
  const at = (...path) => join(root, "grid-v1", ...path);
  const resultOf = (job) => at("results", `${job}.json`);
  for (const job of jobs) rmSync(resultOf(job));
  const [notes, warnings] = [[], []];
  function run(options = {}, stopAt = undefined) {
    const controller = new AbortController();
    return experiment(
      at("grid.yaml"),
      { data: at("data"), runs: at("runs"), threads: 1, ...options },
      {
        signal: controller.signal,
        onWarning: (warning) => warnings.push(warning),
        onProgress(done, _, note) {
          notes.push(`${done} ${note}`);
          if (stopAt?.test(notes.at(-1))) controller.abort();
        },
      },
    );
  }
  const edit = (file, from, to) => writeFileSync(at(file), readFileSync(at(file), "utf8").replace(from, to));
  return { at, resultOf, run, edit, notes, warnings, report: () => readFileSync(at("report.md"), "utf8") };
}

test("version 1 results are skipped, and make a report with the paper's figures beside them", async () => {
  const grid = gridWithout();
  expect(await grid.run()).toMatchObject({ jobs: 7, finished: 7, paused: [] });
  expect(grid.notes).toEqual([]);
  for (const line of [
    "| TFM\\* | the paper |  |  | 5 | all | 18.49±0.18 |  | 58.52±0.50 | 34.49±0.47 |",
    "|  | star | 0.02M | 120 | 2 | 4 | 47.32±6.22 | 10.37 to 84.27 | 75.43±14.03 | 63.99±8.72 |",
    "|  |  |  |  |  | 2 unseen | 43.93±0.34 |",
    "| Lookup | lookup | no model | - | - | 4 | 40.59 |",
    "|  | ours |  |  |  |  | not run |",
    "| star | plain | -4.15 | ±51.61 | within the noise |",
  ])
    expect(grid.report()).toContain(line);
  expect(readFileSync(grid.at("figure-3.svg"), "utf8")).toMatch(/^<svg xmlns.*>h P<.*>c K<.*>c P</s);
  expect(readFileSync(grid.at("figure-4.svg"), "utf8")).toMatch(/our TFM.*iBLEU-0\.8.*our TFM.*BLEU-4/s);
});

test("the report tells a real difference from noise, and says what was not run", async () => {
  const grid = gridWithout("mix.0", "star.0");
  grid.edit("results/plain.0.json", /"ibleu08":[\d.]+/, '"ibleu08":-20');
  await grid.run({ data: undefined });
  expect(grid.report()).toMatch(/\| star \| 0\.02M \| 120 \| 1 of 2 \|/);
  expect(grid.report()).toMatch(/\| star \| plain \|.*higher, but the seeds' noise is unknown/);
  expect(grid.report()).toContain("| mix | star |  |  | not run |");
  expect(grid.report()).toMatch(/## Figure 4.*\n\nNot run\./);
});

test("baselines and a kept model give their recorded results again", async () => {
  const jobs = ["copy.0", "lookup.0", "kept.0"];
  const grid = gridWithout(...jobs);
  await grid.run();
  for (const job of jobs)
    expect(readJson(grid.resultOf(job))).toEqual(readJson(fixture(`grid-v1/results/${job}.json`)));
});

test("a job stopped in training, then in decoding, goes on to the result of an unbroken one", async () => {
  const [unbroken, grid] = [gridWithout("star.1"), gridWithout("star.1", "plain.0")];
  await unbroken.run();
  expect((await grid.run({}, /^9 star/)).paused).toEqual(["star.1", "plain.0"]);
  expect((await grid.run({ only: ["star"] }, /oracle/)).paused).toEqual(["star.1"]);
  expect(await grid.run({ task: 3 })).toEqual({ jobs: 7, finished: 6, paused: [], report: null });
  expect(readJson(grid.resultOf("star.1"))).toEqual(readJson(unbroken.resultOf("star.1")));
  // No step, and no finished evaluation, was done twice.
  const unrepeated = (notes) => notes.filter((note) => !note.includes("oracle"));
  expect(unrepeated(grid.notes)).toEqual(unrepeated(unbroken.notes));
  expect(readdirSync(grid.at("runs"), { recursive: true }).join()).not.toMatch(/checkpoint/);
  for (const shares of readJson(grid.resultOf("star.1")).cases.attention.flatMap(({ heads }) => heads))
    expect(shares.reduce((a, b) => a + b)).toBeCloseTo(1, 2);
});

test("a result of other settings is not reported, and is made again", async () => {
  const grid = gridWithout();
  grid.edit("grid.yaml", "gold: 1,", "gold: 3,");
  expect((await grid.run({ maxMinutes: 1e-9 })).paused).toEqual(["mix.0"]);
  expect(grid.warnings).toEqual([expect.stringMatching(/mix\.0\.json was made with other settings/)]);
  expect(grid.report()).toContain("| 75/0/25 | mix |  |  |  |  | not run |");
  await grid.run();
  expect(grid.report()).toContain("| 75/0/25 | mix | 0.02M |");
});

test("the job array has a task for each unfinished job", async () => {
  const grid = gridWithout("copy.0", "star.0", "star.1", "plain.0", "kept.0");
  const write = vi.spyOn(process.stdout, "write").mockReturnValue(true);
  const args = [grid.at("grid.yaml"), "--data", grid.at("data"), "--runs", grid.at("it's here"), "--slurm"];
  await experimentCommand().parseAsync(args, { from: "user" });
  expect(write.mock.lastCall[0]).toMatch(/--array=0,2-4,6\n.*it'\\''s here' .*--task "\$SLURM_ARRAY_TASK_ID"\n$/s);
  expect(existsSync(grid.resultOf("copy.0"))).toBe(false);
});

test.each([
  ["grid.yaml", "name: lookup", "name: copy", "bad-grid", /two cells have one name/],
  ["grid.yaml", "baseline: copy", "baseline: copy, recipe: recipe.yaml", "bad-grid", /cells\.0: give one of/],
  ["grid.yaml", "none } }", "none } }, cases: true", "bad-grid", /cell plain: the cell needs a network with actions/],
  ["grid.yaml", "version: 1", "version: 2", "bad-grid", /upgrade Parakeep/],
  ["grid.yaml", "train: train.tsv", "train: other.tsv", "cannot-read", /kept\.0 needs .*other\.tsv/],
  ["recipe.yaml", "batch: 5", "seed: 5", "bad-grid", /seed: the grid sets this/],
  ["results/mix.0.json", '"rows":4,"intervals"', '"intervals"', "bad-result", /mix\.0\.json: evaluations\.0\.rows/],
])("in %s, %j as %j is refused", async (file, from, to, code, message) => {
  const grid = gridWithout();
  grid.edit(file, from, to);
  await expectRefusal(grid.run(), code, message);
});

test("a choice that matches no job is refused", async () => {
  await expectRefusal(gridWithout().run({ only: ["stars"] }), "bad-option", /"stars"/);
  await expectRefusal(gridWithout().run({ task: 7 }), "bad-option", /its last is 6/);
});

test("the shipped grids load, and the reduced models all see as many pairs", async () => {
  const load = (name) => loadGrid(fileURLToPath(new URL(`../../experiments/${name}/grid.yaml`, import.meta.url)));
  expect((await load("paper")).cells.flatMap(({ recipe, seeds }) => (recipe ? seeds : []))).toHaveLength(5 * (18 + 9));
  const small = (await load("cpu")).cells.filter(({ name, recipe }) => name.startsWith("small") && recipe);
  expect(new Set(small.map(({ recipe }) => recipe.steps * recipe.batch)).size).toBe(1);
});

// The command in a process of its own, so that it can really be killed.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from "vitest";
import { readModel } from "../../src/models/folder.ts";
import { readCheckpoint } from "../../src/train/checkpoint.ts";
import { scratchFile, scratchFolder } from "../formats/scratch.js";
import { fixture } from "../models/fixtures.js";
import { logIn, TOY, trainTiny, weightsIn } from "./fixtures.js";

const root = fileURLToPath(new URL("../..", import.meta.url));
const build = mkdtempSync(join(tmpdir(), "parakeep-build-"));
beforeAll(() => {
  execFileSync(process.execPath, [
    join(root, "node_modules/typescript/bin/tsc"),
    "-p",
    root,
    "--noCheck",
    "--outDir",
    build,
  ]);
  symlinkSync(join(root, "node_modules"), join(build, "node_modules"), "junction");
  writeFileSync(join(build, "package.json"), '{"type": "module"}');
});
afterAll(() => rmSync(build, { recursive: true }));

function start(script, ...args) {
  const child = spawn(process.execPath, ["--input-type=module", "-e", script, "--", ...args], { cwd: build });
  onTestFinished(() => child.kill("SIGKILL"));
  const output = { stdout: "", stderr: "" };
  for (const name of Object.keys(output)) child[name].on("data", (text) => (output[name] += text));
  return { child, ended: once(child, "close").then(([status, signal]) => ({ status, signal, ...output })) };
}

const COMMAND = `import { trainCommand } from "./cli/train.js";
  await trainCommand().parseAsync(process.argv.slice(1), { from: "user" });`;
const command = (out, ...flags) =>
  start(COMMAND, TOY, "--out", out, "--from", fixture("model-v1"), "--threads", "1", ...flags);
const recipeFile = (fields) => scratchFile("recipe.json", JSON.stringify(fields));

// Checkpoints at every step, and dies in the middle of writing the sixth.
const DIES = `import { open } from "node:fs/promises";
  import { train } from "./train/index.js";
  const [pairs, options] = JSON.parse(process.argv[1]);
  const { prototype } = (await open("package.json")).constructor;
  await train(pairs, { ...options, checkpointMinutes: 0, onProgress({ step }) {
    if (step === 6) prototype.sync = () => process.kill(process.pid, "SIGKILL");
  } });`;

test("a run that is killed as it writes a checkpoint resumes to the same bytes as an unbroken one", async () => {
  const recipe = { steps: 12, batch: 8, rank: 4, shortlist: 100, validateEvery: 4, learningRate: 0.01 };
  const out = scratchFolder();
  const { signal } = await start(DIES, JSON.stringify([TOY, { out, recipe, from: fixture("model-v1"), threads: 1 }]))
    .ended;
  expect(signal).toBe("SIGKILL");
  expect(readdirSync(out).sort()).toEqual([
    expect.stringMatching(/\.tmp$/),
    "checkpoint.safetensors",
    "log.jsonl",
    "train.lock",
  ]);
  expect([(await readCheckpoint(out)).progress.step, logIn(out).length]).toEqual([5, 6]);

  const { status, stdout, stderr } = await command(out, "--resume", "--json").ended;
  const whole = await trainTiny({ recipe });
  expect([status, stderr, JSON.parse(stdout)]).toEqual([0, "", { out, ...whole.result }]);
  expect(weightsIn(out)).toBe(weightsIn(whole.out));
  expect(logIn(out)).toEqual(logIn(whole.out));
  expect(readdirSync(out)).toEqual(readdirSync(whole.out));
});

test.each([
  ["SIGINT", 130],
  ["SIGTERM", 143],
])("%s, even twice, leaves a checkpoint of the last step and a usable model", async (signal, expected) => {
  const out = scratchFolder();
  const { child, ended } = command(out, "--recipe", recipeFile({ steps: 100_000, batch: 4, rank: 0 }));
  const log = join(out, "log.jsonl");
  await vi.waitUntil(() => existsSync(log) && readFileSync(log).length > 0, { timeout: 100_000 });
  child.kill(signal);
  child.kill(signal);
  const { status, stdout, stderr } = await ended;
  const { step } = logIn(out).at(-1);
  expect(status).toBe(expected);
  expect(stderr).toContain("saving a checkpoint");
  expect(stdout).toContain(`Paused at step ${step} of 100000. Go on with --resume.`);
  expect((await readCheckpoint(out)).progress.step).toBe(step);
  expect((await readModel(out)).tokenizer.size).toBe(400);
});

test("--max-steps pauses the default recipe, and the summary says how to use the model", async () => {
  const out = scratchFolder();
  const { status, stdout, stderr } = await command(out, "--max-steps", "2", "--valid", TOY, "--quiet").ended;
  expect([status, stderr]).toEqual([0, ""]);
  expect(stdout).toMatch(/^Paused at step 2 of 60\..*\nSaved the model of step 2, with validation loss \d\.\d{3}\./);
  expect(stdout).toContain(`--model ${out}`);
});

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { randomFrom } from "../../src/random.ts";
import { drawExample } from "../../src/train/examples.ts";
import { train } from "../../src/train/index.ts";
import { compileObjective } from "../../src/train/objective.ts";
import { parseRecipe } from "../../src/train/recipe.ts";
import { initialParameters } from "../../src/train/tuning.ts";
import { scratchFile, scratchFolder } from "../formats/scratch.js";
import { fixture } from "../models/fixtures.js";

/** The toy task, which is also in the file `TOY`: "We like the home." becomes "The home is what we like." */
export const TOY = fixture("recipe-v1/pairs.tsv");
export const toyPairs = readFileSync(TOY, "utf8")
  .trimEnd()
  .split("\n")
  .slice(1)
  .map((line) => line.split("\t"))
  .map(([source, target]) => ({ source, target }));

export const tableOf = (pairs) =>
  scratchFile("pairs.tsv", `source\ttarget\n${pairs.map(({ source, target }) => `${source}\t${target}\n`).join("")}`);

/** Three examples of unequal lengths, with all three actions. */
export const batchFor = ({ tokenizer }) =>
  [toyPairs[0], { source: "Yes, it works.", target: "It worked." }, { source: "No", target: "Not for the world" }].map(
    (pair) => drawExample(pair, tokenizer, parseRecipe({ mix: { gold: 1 }, sentinels: 0 }), randomFrom()),
  );

export async function objectiveFor(model, fields) {
  const recipe = parseRecipe(fields);
  const values = Object.fromEntries([...initialParameters(model, recipe)].map(([name, { values }]) => [name, values]));
  const objective = await compileObjective(model, values, recipe, { threads: 1 });
  onTestFinished(objective.release);
  return { objective, values, recipe };
}

/** Trains the tiny model, by default on the toy task and into a scratch folder. */
export async function trainTiny({ pairs = TOY, out = scratchFolder(), ...options }) {
  const [steps, warnings] = [[], []];
  const result = await train(pairs, {
    out,
    from: fixture("model-v1"),
    threads: 1,
    onProgress: (step) => steps.push(step),
    onWarning: (warning) => warnings.push(warning),
    ...options,
  });
  return { out, result, steps, warnings };
}

export const weightsIn = (folder) => readFileSync(join(folder, "model.safetensors")).toString("base64");

/** A run's log, without its times. */
export const logIn = (folder) =>
  readFileSync(join(folder, "log.jsonl"), "utf8")
    .trimEnd()
    .split("\n")
    .map((line) => ({ ...JSON.parse(line), seconds: undefined }));

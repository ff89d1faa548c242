import { join } from "node:path";
import fc from "fast-check";
import { test } from "vitest";
import { readHeader, readShard } from "../../src/augment/shard.ts";
import { loadGrid } from "../../src/experiment/grid.ts";
import { readAnyModel } from "../../src/models/folder.ts";
import { readCheckpoint } from "../../src/train/checkpoint.ts";
import { loadRecipe } from "../../src/train/recipe.ts";
import { changedCopy } from "../models/fixtures.js";
import { byteDamage, expectClearOutcome, jsonDamage, RUNS } from "./damage.js";

async function wholeShard(folder) {
  const path = join(folder, "1.shard");
  for await (const _ of readShard(path, await readHeader(path)));
}

const modelFiles = ["model-v1", "transformer-v1", "lstm-v1"].flatMap((fixture) =>
  ["config.json", "tokenizer.json", "model.safetensors"].map((file) => [fixture, file, readAnyModel]),
);

test.each([
  ...modelFiles,
  ["checkpoint-v1", "checkpoint.safetensors", readCheckpoint],
  ["recipe-v1", "recipe.yaml", (folder) => loadRecipe(join(folder, "recipe.yaml"))],
  ["grid-v1", "grid.yaml", (folder) => loadGrid(join(folder, "grid.yaml"))],
  ["shard-v1", "1.shard", wholeShard],
])("%s with a damaged %s opens, or is clearly refused", (fixture, file, read) =>
  fc.assert(
    fc.asyncProperty(file.endsWith(".json") ? fc.oneof(byteDamage, jsonDamage) : byteDamage, (damage) =>
      expectClearOutcome(() => read(changedCopy(fixture, file, damage))),
    ),
    RUNS,
  ),
);

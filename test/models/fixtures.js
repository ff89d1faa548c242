import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { forcedFeeds, sourceFeeds, sourceInputs, targetInputs } from "../../src/models/feeds.ts";
import { networkOf } from "../../src/models/model.ts";
import { noDropout } from "../../src/models/network.ts";
import { scratchFolder } from "../formats/scratch.js";
import { evaluate } from "../graph/arrays.js";

export const fixture = (name) => fileURLToPath(new URL(`../fixtures/${name}`, import.meta.url));
export const readJson = (path) => JSON.parse(readFileSync(path, "utf8"));

export function copyOf(name) {
  const folder = scratchFolder();
  cpSync(fixture(name), folder, { recursive: true });
  return folder;
}

/** A scratch copy of a fixture, with one file's bytes changed. */
export function changedCopy(name, file, change) {
  const folder = copyOf(name);
  writeFileSync(join(folder, file), change(readFileSync(join(folder, file))));
  return folder;
}

export const withFields = (fields) => (bytes) => JSON.stringify({ ...JSON.parse(bytes), ...fields });

/** Runs the pairs as one batch. For each, every `stride`th logit of each target position, in one list. */
export async function logitsOf(model, pairs, stride = 1) {
  const network = networkOf(model.config);
  const source = sourceInputs();
  const { logits } = network.decode(network.encode(source, noDropout), source.mask, targetInputs("T", 1), noDropout);
  const sources = pairs.map(({ sourceIds: ids, actions = [] }) => ({ ids, actions }));
  const targets = pairs.map(({ targetIds }) => targetIds);
  const [S, T] = [Math.max(...sources.map(({ ids }) => ids.length)), Math.max(...targets.map((ids) => ids.length))];
  const [B, V] = [pairs.length, model.tokenizer.size];
  const feeds = { ...sourceFeeds(sources, S), ...forcedFeeds(targets, T, model.tokenizer.start) };
  const all = (await evaluate({ logits }, { stored: model.weights, feeds, sizes: { B, S, T } })).logits;
  const at = (t, b) => [...all.subarray((t * B + b) * V, (t * B + b + 1) * V)].filter((_, id) => id % stride === 0);
  return targets.map((ids, b) => ids.flatMap((_, t) => at(t, b)));
}

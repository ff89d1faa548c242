// Sets our pieces and logits beside Hugging Face's, for real checkpoints. Exits with 1 if they differ in float32.
import { execFileSync } from "node:child_process";
import { forcedFeeds, sourceFeeds, sourceInputs, targetInputs } from "../dist/models/feeds.js";
import { importModel } from "../dist/models/hugging-face.js";
import { inInt8, networkOf } from "../dist/models/model.js";
import { noDropout } from "../dist/models/network.js";
import { compile } from "../dist/runtime/program.js";
import { beside, folderOf, PYTHON } from "./reference.js";

const TOLERANCE = 1e-3;
const PAIRS = [
  ["How can I improve my English communication?", "What will make me better at communicating in English?"],
  ["Don't e-mail Zoé 3.5 times!", "Stop writing to Zoé."],
  ["The train to Berlin leaves at 9:40, from platform 2.", "The Berlin train departs from platform 2 at 9:40."],
  [
    "The committee met on Tuesday to discuss the budget, but the figures for the third quarter had not arrived, " +
      "so the members agreed to postpone their vote until the accountants could explain why costs had risen.",
    "Because the third quarter's figures were missing when the committee met on Tuesday, its members put off " +
      "the vote on the budget until the accountants were able to say what had pushed the costs so high.",
  ],
];

/** Runs the pairs as one padded batch, and gives a row of logits for each target position. */
async function logitsOf({ config, tokenizer, weights }, pairs) {
  const [network, source] = [networkOf(config), sourceInputs()];
  const { logits } = network.decode(network.encode(source, noDropout), source.mask, targetInputs("T", 1), noDropout);
  const sources = pairs.map(({ sourceIds }) => ({ ids: sourceIds, actions: [] }));
  const targets = pairs.map(({ targetIds }) => targetIds);
  const [S, T] = [Math.max(...sources.map(({ ids }) => ids.length)), Math.max(...targets.map((ids) => ids.length))];
  const [B, V] = [pairs.length, tokenizer.size];
  const program = await compile({ logits }, weights, { threads: 1 });
  const all = await program.run(
    { ...sourceFeeds(sources, S), ...forcedFeeds(targets, T, tokenizer.start) },
    { B, S, T },
  );
  await program.release();
  return targets.flatMap((ids, b) => ids.map((_, t) => all.logits.subarray((t * B + b) * V, (t * B + b + 1) * V)));
}

const largest = (values) => values.reduce((most, value) => Math.max(most, value));

function logSoftmax(row) {
  const top = largest(row);
  const total = Math.log(row.reduce((sum, logit) => sum + Math.exp(logit - top), 0));
  return Float64Array.from(row, (logit) => logit - top - total);
}

function compare(ours, theirs) {
  const divergences = theirs.map((row, i) => {
    const q = logSoftmax(ours[i]);
    return logSoftmax(row).reduce((sum, p, id) => sum + Math.exp(p) * (p - q[id]), 0);
  });
  return {
    gap: largest(theirs.map((row, i) => largest(row.map((logit, id) => Math.abs(logit - ours[i][id]))))),
    divergence: divergences.reduce((a, b) => a + b) / theirs.length,
    agreeing: theirs.filter((row, i) => row.indexOf(largest(row)) === ours[i].indexOf(largest(ours[i]))).length,
  };
}

const names = process.argv.slice(2);
if (names.length === 0 || names.some((name) => name.startsWith("-"))) {
  console.error("Usage: node bench/logits.js MODEL...   (a folder, or a name such as google-t5/t5-small)");
  process.exit(2);
}
for (const name of names) {
  const model = await importModel(name, console.error);
  const input = JSON.stringify({ folder: await folderOf(name), pairs: PAIRS });
  const pairs = JSON.parse(execFileSync(PYTHON, [beside("logits.py")], { input, maxBuffer: 2 ** 29 }));
  const theirs = pairs.flatMap(({ logits }) => logits);
  const samePieces = pairs.every((pair) =>
    ["source", "target"].every((side) => `${model.tokenizer.encode(pair[side]).ids}` === `${pair[`${side}Ids`]}`),
  );
  console.log(`${name}: ${theirs.length} positions of ${theirs[0].length} logits; the same pieces: ${samePieces}`);
  for (const [precision, stored] of Object.entries({ float32: model, int8: inInt8(model) })) {
    const { gap, divergence, agreeing } = compare(await logitsOf(stored, pairs), theirs);
    console.log(
      `  ${precision}: largest gap ${gap.toPrecision(2)}, mean KL divergence ${divergence.toPrecision(2)}, ` +
        `the same top piece at ${agreeing} positions`,
    );
    if (!samePieces || (precision === "float32" && !(gap < TOLERANCE))) process.exitCode = 1;
  }
}

// Trains a 5-shot intent classifier, and searches for paraphrases that flip the answers that it gets right.
import { parseArgs } from "node:util";
import { Paraphraser } from "parakeep";
import { bestLabel, fewShot, readExamples, shuffled, trainClassifier } from "./classifier.js";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    rows: { type: "string", default: "100" },
    budget: { type: "string", default: "30" },
    model: { type: "string" },
    threads: { type: "string" },
  },
});
if (positionals.length !== 2) {
  console.error(
    "Usage: node examples/adversarial.js TRAIN.jsonl TEST.jsonl [--rows N] [--budget N] [--model DIR] [--threads N]",
  );
  process.exit(2);
}
const [train, test] = positionals.map(readExamples);
const classify = trainClassifier(fewShot(train, 5, 1), 1);
const targets = shuffled(test, 1)
  .filter(({ text, label }) => bestLabel(classify(text)) === label)
  .slice(0, Number(values.rows));

const paraphraser = await Paraphraser.load({ model: values.model, threads: values.threads && Number(values.threads) });
// Searches that overlap share the model's batches.
const results = await Promise.all(
  targets.map(({ text }) => paraphraser.adversarial(text, { classify, budget: Number(values.budget) })),
);
await paraphraser.close();

for (const [i, { label, flipped }] of results.entries()) {
  if (flipped) console.log(`${label}: ${targets[i].text}\n${flipped.label}: ${flipped.text}\n`);
}
const flips = results.filter(({ flipped }) => flipped).length;
const [rate, queries] = [100 * flips, results.reduce((total, { queries }) => total + queries, 0)].map((sum) =>
  (sum / results.length).toFixed(1),
);
console.log(`Flipped ${flips} of ${results.length} (${rate}%), with ${queries} queries each on average.`);

// Augments examples with slots, and counts the slots whose value, type and offsets are intact in the new ones.
import { parseArgs } from "node:util";
import { Paraphraser } from "../dist/index.js";
import { readExamples, shuffled } from "../examples/classifier.js";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    n: { type: "string", short: "n", default: "3" },
    rows: { type: "string", default: "Infinity" },
    model: { type: "string" },
    threads: { type: "string" },
  },
});
if (positionals.length !== 1) {
  console.error("Usage: node bench/augment-slots.js SNIPS.jsonl [-n N] [--rows N] [--model DIR] [--threads N]");
  process.exit(2);
}
const examples = shuffled(readExamples(positionals[0]), 1)
  .slice(0, Number(values.rows))
  .map((example, index) => ({ ...example, index }));
// SNIPS counts code points, as Python does.
const isIntact = (text, { start, end, entity }, was) =>
  entity === was.entity && [...text].slice(start, end).join("") === was.value;

const paraphraser = await Paraphraser.load({ model: values.model, threads: values.threads && Number(values.threads) });
const covered = new Set();
let [added, slots, intact] = [0, 0, 0];
for await (const example of paraphraser.augment(examples, { n: Number(values.n) })) {
  const was = examples[example.index].entities;
  covered.add(example.index);
  added++;
  slots += was.length;
  intact += was.filter((slot, i) => isIntact(example.text, example.entities[i], slot)).length;
}
await paraphraser.close();
console.log(`${added} new examples for ${covered.size} of ${examples.length}; ${intact} of ${slots} slots intact.`);

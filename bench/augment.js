// Does augmentation help a 5-shot classifier? The control repeats each original as often as it has new examples.
import { parseArgs } from "node:util";
import { augment } from "../dist/augment/augment.js";
import { Paraphraser } from "../dist/index.js";
import { bestLabel, fewShot, readExamples, trainClassifier } from "../examples/classifier.js";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    n: { type: "string", short: "n", default: "5" },
    seeds: { type: "string", default: "5" },
    // Draws every seed's shots from this many examples of each intent: cheaper, but the seeds then overlap.
    pool: { type: "string", default: "Infinity" },
    intents: { type: "string", default: "Infinity" },
    model: { type: "string" },
    threads: { type: "string" },
  },
});
if (positionals.length !== 2) {
  console.error("Usage: node bench/augment.js TRAIN.jsonl TEST.jsonl [-n N] [--seeds N] [--pool N] [--intents N]");
  console.error("       [--model DIR] [--threads N]\nTo tune, give TRAIN twice: the shots are never scored.");
  process.exit(2);
}
const all = positionals.map(readExamples);
const intents = new Set([...new Set(all[0].map(({ label }) => label))].slice(0, Number(values.intents)));
const [train, test] = all.map((examples) => examples.filter(({ label }) => intents.has(label)));
const pool = fewShot(train, Number(values.pool), 0);

const paraphraser = await Paraphraser.load({ model: values.model, threads: values.threads && Number(values.threads) });
const done = new Map();
const once = {
  paraphrase: (text, options) => done.get(text) ?? done.set(text, paraphraser.paraphrase(text, options)).get(text),
};

const rows = [];
for (let seed = 1; seed <= Number(values.seeds); seed++) {
  const shots = fewShot(pool, 5, seed).map((example, index) => ({ ...example, index }));
  const fresh = [];
  for await (const example of augment(shots, { n: Number(values.n) }, once)) fresh.push(example);
  const trained = new Set(positionals[0] === positionals[1] ? shots.map(({ text }) => text) : []);
  const scored = test.filter(({ text }) => !trained.has(text));
  const [originals, repeated, augmented] = [[], fresh.map(({ index }) => shots[index]), fresh].map((added) => {
    const classify = trainClassifier([...shots, ...added], seed);
    return (100 * scored.filter(({ text, label }) => bestLabel(classify(text)) === label).length) / scored.length;
  });
  rows.push({ originals, repeated, augmented, gain: augmented - repeated, "new each": fresh.length / shots.length });
  console.log(
    `Seed ${seed}: ${Object.entries(rows.at(-1))
      .map(([name, value]) => `${name} ${value.toFixed(2)}`)
      .join(", ")}`,
  );
}
await paraphraser.close();

console.log(`${intents.size} intents, ${done.size} sentences paraphrased. Mean ± standard error over the seeds:`);
for (const name of Object.keys(rows[0])) {
  const mean = rows.reduce((total, row) => total + row[name], 0) / rows.length;
  const variance = rows.reduce((total, row) => total + (row[name] - mean) ** 2, 0) / (rows.length - 1);
  console.log(`${name.padEnd(10)} ${mean.toFixed(2)} ± ${Math.sqrt(variance / rows.length).toFixed(2)}`);
}

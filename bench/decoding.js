// One sentence at a time, at beam 4: the whole product, with a Keep and a Change, beside Hugging Face's generate.
// They take turns, and Hugging Face writes as many pieces as our output has.
import { availableParallelism, cpus } from "node:os";
import { parseArgs } from "node:util";
import { Paraphraser } from "../dist/index.js";
import { longestWords, readRows } from "./marking.js";
import { startPeer } from "./peer.js";
import { beside, folderOf, PYTHON } from "./reference.js";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    model: { type: "string" },
    base: { type: "string", default: "google-t5/t5-small" },
    rows: { type: "string", default: "100" },
    threads: { type: "string", default: `${Math.min(availableParallelism(), 8)}` },
  },
});
if (positionals.length !== 1) {
  console.error("Usage: node bench/decoding.js TABLE [--model DIR] [--base MODEL] [--rows 100] [--threads N]");
  process.exit(2);
}

const [threads, beam, WARM_UP] = [Number(values.threads), 4, 3];
const paraphraser = await Paraphraser.load({ model: values.model, threads });
const peer = startPeer("Hugging Face", PYTHON, [beside("decoding.py")]);
const { version } = await peer.ask({ folder: await folderOf(values.base), threads, beam });

const rows = await readRows(positionals[0], Number(values.rows));
const times = { Parakeep: [], "Hugging Face": [] };
for (const { source } of [...rows.slice(0, WARM_UP), ...rows]) {
  const words = longestWords(source);
  const began = performance.now();
  const { candidates } = await paraphraser.paraphrase(source, {
    change: words.slice(0, 1),
    keep: words.slice(1, 2),
    beam,
  });
  times.Parakeep.push(performance.now() - began);
  times["Hugging Face"].push((await peer.ask({ source, output: candidates[0].text })).milliseconds);
}
peer.close();

function summary(all) {
  const sorted = all.slice(-rows.length).sort((a, b) => a - b);
  const at = (share) => sorted[Math.floor(share * sorted.length)];
  return { mean: sorted.reduce((a, b) => a + b) / sorted.length, median: at(0.5), "90th percentile": at(0.9) };
}
const [ours, theirs] = Object.values(times).map(summary);
const row = (figure) => Object.fromEntries(Object.keys(ours).map((key) => [key, +figure(key).toFixed(2)]));
console.log(`${rows.length} sentences, beam ${beam}, ${threads} threads`);
console.log(`${cpus()[0].model}, Node ${process.versions.node}, Transformers ${version}`);
console.table({
  "Parakeep, ms": row((key) => ours[key]),
  "Hugging Face, ms": row((key) => theirs[key]),
  "Our share of its time": row((key) => ours[key] / theirs[key]),
});

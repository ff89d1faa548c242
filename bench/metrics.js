// Scores the Copy baseline on a table of pairs, then sets its speed and values beside the Python libraries'.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { paperPreprocessor, score, scoreEach } from "parakeep/metrics";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { python: { type: "string" }, sample: { type: "string", default: "3000" } },
});
const [pairsPath, tokenizerPath] = positionals;
if (!tokenizerPath) {
  console.error("Usage: node bench/metrics.js PAIRS.tsv TOKENIZER.json [--python PYTHON] [--sample ROWS]");
  process.exit(2);
}

const { preprocess } = paperPreprocessor(JSON.parse(readFileSync(tokenizerPath, "utf8")));
const lines = readFileSync(pairsPath, "utf8").trimEnd().split("\n");
const pairs = lines.slice(1).map((line) => line.split("\t").slice(0, 2));
const rows = pairs
  .map((pair) => pair.map((text) => preprocess(text).scored))
  .map(([source, target]) => ({ source, target, output: source }));

const start = process.cpuUsage();
const { intervals: _, ...report } = await score(rows);
const { user, system } = process.cpuUsage(start);
const seconds = (user + system) / 1e6;
console.log(report);
console.log(`Parakeep: ${seconds.toFixed(2)} s of CPU for ${rows.length} rows, with WordNet's loading and intervals`);
if (values.python) await compare(Math.min(Number(values.sample), rows.length));

async function compare(count) {
  const job = { rows: rows.slice(0, count), texts: pairs.slice(0, count).flat(), tokenizer: tokenizerPath };
  const script = fileURLToPath(new URL("metrics.py", import.meta.url));
  const python = JSON.parse(execFileSync(values.python, [script], { input: JSON.stringify(job), maxBuffer: 2 ** 30 }));
  const ratio = python.seconds / count / (seconds / rows.length);
  console.log(`Python: ${python.seconds.toFixed(2)} s for ${count} rows, ${ratio.toFixed(1)} times as long a row`);

  const ours = await scoreEach(job.rows);
  for (const name of Object.keys(ours[0])) {
    const gaps = ours.map((scores, i) => scores[name] - python.scores[i][name]);
    const differing = gaps.filter((gap) => Math.abs(gap) > 1e-4).length;
    console.log(`${name}: ${differing} rows differ, the mean by ${(gaps.reduce((a, b) => a + b) / count).toFixed(4)}`);
  }
  const differing = job.texts.filter((text, i) => preprocess(text).scored !== python.scored[i]).length;
  console.log(`Preprocessing: ${differing} of ${job.texts.length} texts differ`);
}

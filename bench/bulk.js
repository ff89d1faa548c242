// The time and peak memory of `parakeep augment` at several sizes, each in a process of its own.
import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { readExamples, shuffled } from "../examples/classifier.js";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    rows: { type: "string", default: "2000,20000" },
    n: { type: "string", short: "n", default: "1" },
    model: { type: "string" },
    threads: { type: "string" },
  },
});
if (positionals.length === 0) {
  console.error("Usage: node bench/bulk.js EXAMPLES.jsonl... [--rows N,N] [-n N] [--model DIR] [--threads N]");
  process.exit(2);
}
const MAIN = fileURLToPath(new URL("../dist/cli/main.js", import.meta.url));
const REPORT = 'data:text/javascript,process.on("exit", () => console.log(JSON.stringify(process.resourceUsage())))';

const examples = shuffled(positionals.flatMap(readExamples), 1);
const flags = ["model", "threads"].flatMap((name) => (values[name] ? [`--${name}`, values[name]] : []));
const folder = mkdtempSync(join(tmpdir(), "parakeep-bulk-"));
process.on("exit", () => rmSync(folder, { recursive: true }));
const [input, output] = ["in.jsonl", "out.jsonl"].map((name) => join(folder, name));

for (const rows of values.rows.split(",").map(Number)) {
  if (rows > examples.length) throw new Error(`The files have only ${examples.length} rows.`);
  writeFileSync(
    input,
    examples
      .slice(0, rows)
      .map((example) => `${JSON.stringify(example)}\n`)
      .join(""),
  );
  const start = performance.now();
  const args = ["--import", REPORT, MAIN, "augment", input, "-o", output, "-n", values.n, ...flags];
  const { status, stdout } = spawnSync(process.execPath, args, { stdio: ["ignore", "pipe", "inherit"] });
  if (status !== 0) process.exit(1);
  const { maxRSS, userCPUTime, systemCPUTime } = JSON.parse(stdout);
  const [seconds, cpu] = [(performance.now() - start) / 1000, (userCPUTime + systemCPUTime) / 1e6];
  const added = readFileSync(output, "utf8").trimEnd().split("\n").length - rows;
  console.log(
    `${rows} rows, ${added} new: ${seconds.toFixed(1)} s (${cpu.toFixed(1)} s of CPU), peak ${Math.round(maxRSS / 1024)} MB`,
  );
}

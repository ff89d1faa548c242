// `npm run bench`: Parakeep's speed beside its peers'. docs/performance.md gives the method.
import { cpus } from "node:os";
import { parseArgs } from "node:util";
import { BUNDLED_MODEL } from "../../dist/models/folder.js";
import { defaultThreads } from "../../dist/runtime/backend.js";
import { beside } from "../reference.js";
import { bulk, greedy, one, scaling } from "./rows/decoding.js";
import { profile } from "./rows/profile.js";
import { start } from "./rows/start.js";
import { fineTuning, paperTraining } from "./rows/training.js";

const ROWS = { one, bulk, greedy, paper: paperTraining, "fine-tune": fineTuning, start, profile, scaling };
const COUNTS = ["sentences", "rounds", "steps", "batch", "threads"];

const USAGE = `Usage: npm run bench -- [ROW...] [options]
Rows: ${Object.keys(ROWS).join(", ")} (default: all)
  --sentences N   how many to decode (default: the row's own)
  --rounds N      how often to repeat bulk, start and scaling (default: the row's own)
  --steps N       training steps (default: 20)
  --batch N       sentences in a peer's batch, in bulk (default: 32)
  --threads N     for every side (default: one a core, up to 8)
  --sides TEXT    only the sides whose names match, such as "decoder|CTranslate2"
  --model DIR     a T5 of ours (default: the bundled model)
  --table FILE    the sentences (default: data/written/test.tsv)
  --quora FILE    Quora1's train.tsv, without which the row paper is left out`;

function parse() {
  const names = [...COUNTS, "sides", "model", "table", "quora"];
  const options = Object.fromEntries(names.map((name) => [name, { type: "string" }]));
  const { values, positionals } = parseArgs({ allowPositionals: true, options });
  for (const row of positionals) if (!Object.hasOwn(ROWS, row)) throw new Error(`There is no row "${row}".`);
  for (const name of COUNTS.filter((name) => name in values)) {
    if (!/^[1-9]\d*$/.test(values[name])) throw new Error(`--${name} must be a whole number above 0.`);
    values[name] = Number(values[name]);
  }
  const defaults = { threads: defaultThreads(), model: BUNDLED_MODEL, table: beside("../data/written/test.tsv") };
  return {
    rows: positionals.length > 0 ? positionals : Object.keys(ROWS),
    settings: { ...defaults, ...values, sides: new RegExp(values.sides ?? "", "i") },
  };
}

if (process.argv.includes("--help")) {
  console.log(USAGE);
  process.exit(0);
}
let request;
try {
  request = parse();
} catch (error) {
  console.error(`${error.message}\n\n${USAGE}`);
  process.exit(2);
}
console.log(`${cpus()[0].model}, threads: ${request.settings.threads}, Node ${process.versions.node}`);
for (const row of request.rows) await ROWS[row](request.settings);

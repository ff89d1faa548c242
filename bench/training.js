// Training speed and peak memory beside PyTorch's. Each side is a process, and they take turns at each batch, so
// that a machine's changing load falls on all alike. docs/training.md says what each side does.
import { availableParallelism, cpus } from "node:os";
import { parseArgs } from "node:util";
import { readPairs } from "../dist/formats/pairs.js";
import { readTokenizer } from "../dist/models/folder.js";
import { Batches } from "../dist/train/batches.js";
import { flawOf } from "../dist/train/examples.js";
import { parseRecipe } from "../dist/train/recipe.js";
import { startPeer } from "./peer.js";
import { beside, folderOf, PYTHON } from "./reference.js";

const DEFAULTS = {
  model: "google-t5/t5-small",
  columns: "source,target",
  batch: "32",
  threads: `${Math.min(availableParallelism(), 8)}`,
  steps: "30",
  seconds: "150",
};
const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: Object.fromEntries(
    Object.entries(DEFAULTS).map(([name, value]) => [name, { type: "string", default: value }]),
  ),
});
const [batch, threads, steps, seconds] = [values.batch, values.threads, values.steps, values.seconds].map(Number);
if (positionals.length !== 1 || ![batch, threads, steps, seconds].every((value) => value >= 1)) {
  const flags = Object.entries(DEFAULTS).map(([name, value]) => `[--${name} ${value}]`);
  console.error(
    `Usage: node bench/training.js PAIRS ${flags.join(" ")}\nIt ends at --steps or --seconds, whichever comes first.`,
  );
  process.exit(2);
}

const folder = await folderOf(values.model);
const deadline = performance.now() + 1000 * seconds;
const tokenizer = await readTokenizer(folder);
const table = await readPairs(positionals[0], { columns: values.columns.split(",") });
const sets = [{ pairs: table.slice(0, 10_000).filter((pair) => !flawOf(pair, tokenizer)), share: [1, 1] }];
// The first steps of a long run, so that batches are sorted by length as they are there.
const recipe = parseRecipe({ batch, steps: 1000 + steps });
const batches = new Batches(sets, tokenizer, recipe, recipe.steps);

/** Starts a side, which answers its job with a line once it is ready, and each later line by taking a step. */
async function start(name, program, script, fields) {
  const { ask, close } = startPeer(name, program, [beside(script)]);
  const { version } = await ask({ folder, threads, sets, recipe: { ...recipe, ...fields } });
  return { name, version, ask, close, steps: [] };
}

const sides = await Promise.all([
  start("PyTorch, every weight", PYTHON, "training.py"),
  start("Parakeep, every weight", process.execPath, "training-side.js", { rank: 0, freezeEmbeddings: false }),
  start("Parakeep, adapters", process.execPath, "training-side.js"),
]);
for (let step = 0; step <= steps && (step < 2 || performance.now() < deadline); step++) {
  for (const turn of sides.keys()) {
    const side = sides[(step + turn) % sides.length];
    const reply = await side.ask(batches.at(step));
    if (reply.pairs !== batches.at(step).length) throw new Error(`${side.name} took another batch.`);
    // The first step allocates, and cuts the text into pieces.
    if (step > 0) side.steps.push(reply);
  }
}

const total = (side, field) => side.steps.reduce((sum, step) => sum + step[field], 0);
const rateOf = (side) => total(side, "pairs") / total(side, "seconds");
const [torch] = sides;
console.log(`${values.model}, batch ${batch}, ${threads} threads, ${torch.steps.length} steps after one to warm up`);
console.log(`${cpus()[0].model}, Node ${process.versions.node}, PyTorch ${torch.version}`);
const rowOf = (side) => ({
  "pairs a second": +rateOf(side).toFixed(1),
  "times PyTorch": +(rateOf(side) / rateOf(torch)).toFixed(2),
  "peak GB": +(side.steps.at(-1).peakBytes / 1e9).toFixed(2),
  "mean loss": +(total(side, "loss") / side.steps.length).toFixed(2),
});
console.table(Object.fromEntries(sides.map((side) => [side.name, rowOf(side)])));
for (const side of sides) side.close();

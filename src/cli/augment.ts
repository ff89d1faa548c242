import { Command, InvalidArgumentError } from "commander";
import type { Job } from "../augment/job.ts";
import { LIMITS } from "../paraphraser/limits.ts";
import { wholeNumber } from "./flags.ts";
import { type LoadFlags, loadParaphraser, withLoadFlags } from "./model-flags.ts";
import { tallyNotice } from "./notices.ts";
import { progressBar } from "./progress.ts";

type Flags = LoadFlags & Pick<Job, "n" | "column" | "shard"> & { output?: string; quiet?: true };

const MOST_SHARDS = 100_000;

const MORE = `
Each example is followed by its new ones, with the same label, slots and other
columns. If a job is interrupted, the same command resumes it.

Examples:
  $ parakeep augment data/nlu.yml -o nlu.augmented.yml -n 5
  $ parakeep augment tickets.csv --column subject -o more.csv
  $ parakeep augment big.jsonl --shard 3/8 -o 3.shard`;

function parseShard(text: string): Job["shard"] {
  const [shard = 0, shards = 0] = /^(\d+)\/(\d+)$/.exec(text)?.slice(1).map(Number) ?? [];
  if (shard >= 1 && shard <= shards && shards <= MOST_SHARDS) return { shard, shards };
  throw new InvalidArgumentError(`Give i/n, such as 3/8, with i from 1 to n, and n up to ${MOST_SHARDS}.`);
}

export function augmentCommand(): Command {
  return withLoadFlags(
    new Command("augment")
      .description("add paraphrased examples to training data, keeping labels and slots")
      .argument("<file>", "CSV, TSV, JSON Lines or Rasa's nlu.yml")
      .option("-o, --output <file>", "write the result to a file, in the format of the input")
      .option("-n <n>", "the most new examples for each", wholeNumber(1, LIMITS.n), 5)
      .option("--column <name>", "the column of the text, by name or by number from 1 (default: its usual names)")
      .option("--shard <i/n>", "do part i of n, from 1, and write it as a shard for parakeep merge", parseShard)
      .option("--quiet", "print no progress or warnings"),
  )
    .addHelpText("after", MORE)
    .action(run);
}

async function run(input: string, flags: Flags): Promise<void> {
  const { runJob } = await import("../augment/job.ts");
  const { output = "-" } = flags;
  const bar = progressBar(flags);
  try {
    const tally = await runJob({
      ...flags,
      input,
      output,
      load: () => loadParaphraser(flags),
      onProgress: output === "-" && process.stdout.isTTY ? () => {} : bar.update,
      onResume: (done, total) => bar.warn(`Resuming after ${done} of ${total} examples.`),
    });
    bar.warn(tally ? tallyNotice(tally) : `Wrote the shard ${output}. parakeep merge joins the shards.`);
  } finally {
    bar.finish();
  }
}

import { Command } from "commander";
import { tallyNotice } from "./notices.ts";
import { progressBar } from "./progress.ts";

type Flags = { output?: string; quiet?: true };

const EXAMPLE = `
Example:
  $ parakeep augment big.csv --shard 1/2 -o 1.shard
  $ parakeep augment big.csv --shard 2/2 -o 2.shard
  $ parakeep merge big.csv 1.shard 2.shard -o more.csv`;

export function mergeCommand(): Command {
  return new Command("merge")
    .description("join the shards of an augment job into the result that one job would give")
    .argument("<file>", "the examples that the shards were made from")
    .argument("<shards...>", "all of the job's shards, in any order")
    .option("-o, --output <file>", "write the result to a file, in the format of the examples")
    .option("--quiet", "print no summary")
    .addHelpText("after", EXAMPLE)
    .action(run);
}

async function run(input: string, shards: string[], flags: Flags): Promise<void> {
  const { mergeShards } = await import("../augment/merge.ts");
  progressBar(flags).warn(tallyNotice(await mergeShards(input, shards, flags.output ?? "-")));
}

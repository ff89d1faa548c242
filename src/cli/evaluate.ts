import { Command, Option } from "commander";
import { SETTINGS, type Setting } from "../actions/settings.ts";
import { METHODS, type Method } from "../search/method-names.ts";
import { wholeNumber } from "./flags.ts";
import { type ModelFlags, withModelFlags } from "./model-flags.ts";
import { progressBar } from "./progress.ts";

type Flags = ModelFlags & {
  actions: Setting;
  decoding?: Method;
  beam?: number;
  samples?: number;
  seed: number;
  train?: string;
  output?: string;
  json?: true;
  quiet?: true;
};

const EXAMPLE = `
docs/paper.md explains the decodings.

Example:
  $ parakeep evaluate quora2/test.tsv --train quora2/train.tsv --model my-model --actions optional`;

export function evaluateCommand(): Command {
  const command = new Command("evaluate")
    .description("have a model paraphrase a test set, and score it with the paper's metrics")
    .argument("<pairs>", "a table with the columns source and target")
    .addOption(new Option("--actions <setting>", "how the sources are marked").choices(SETTINGS).default("optional"))
    .addOption(new Option("--decoding <method>", "default: what the model records, or else beam").choices(METHODS))
    .option("--beam <n>", "the beam's width (default: what the model records, or else 8)", wholeNumber(1, 64))
    .option(
      "--samples <n>",
      "samples for the action search (default: what the model records, or else 24)",
      wholeNumber(2, 256),
    )
    .option("--seed <n>", "seed of random actions and of samples", wholeNumber(0), 0)
    .option("--train <pairs>", "the training pairs: also score the rows whose source is in none of them")
    .option("-o, --output <file>", "write each source, target and output, as scored, in JSON Lines");
  return withModelFlags(command)
    .option("--json", "print one JSON object")
    .option("--quiet", "print no progress or warnings")
    .addHelpText("after", EXAMPLE)
    .action(run);
}

async function run(file: string, flags: Flags): Promise<void> {
  const { evaluateFile, formatEvaluation } = await import("../evaluate/file.ts");
  const bar = progressBar(flags);
  const result = await evaluateFile(file, { ...flags, onProgress: bar.update, onWarning: bar.warn }).finally(
    bar.finish,
  );
  process.stdout.write(`${flags.json ? JSON.stringify(result) : formatEvaluation(result)}\n`);
}

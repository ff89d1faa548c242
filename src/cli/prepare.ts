import { Command } from "commander";
import type { PrepareOptions } from "../prepare/prepare.ts";
import { repeated, wholeNumber } from "./flags.ts";
import { progressBar } from "./progress.ts";

type Flags = PrepareOptions & { json?: true; quiet?: true };

const EXAMPLES = `
Examples:
  $ parakeep prepare --quora quora_duplicate_questions.tsv --out splits
  $ parakeep prepare --twitter-auto 2016_Oct_10--2017_Jan_08_paraphrase.txt --out splits \\
      --twitter-labelled Twitter_URL_Corpus_train.txt --twitter-labelled Twitter_URL_Corpus_test.txt`;

export function prepareCommand(): Command {
  return new Command("prepare")
    .description("build the paper's splits from the publishers' files, and print their sizes and overlap")
    .requiredOption("--out <dir>", "gets the folders quora1, quora2 and twitter")
    .option("--quora <file>", "Quora Question Pairs, as TSV or CSV")
    .option("--twitter-auto <file>", "the Twitter URL corpus's automatically labelled pairs")
    .option("--twitter-labelled <file>", "a file of its pairs that people labelled (repeatable)", repeated)
    .option("--seed <n>", "seed of the shuffles", wholeNumber(0), 0)
    .option("--bert <dir>", "a folder with bert-base-uncased's tokenizer.json (default: download it)")
    .option("--json", "print one JSON object for each data set")
    .option("--quiet", "print no warnings")
    .addHelpText("after", EXAMPLES)
    .action(run);
}

async function run(flags: Flags): Promise<void> {
  const [{ prepare }, { formatStatistics }] = await Promise.all([
    import("../prepare/prepare.ts"),
    import("../prepare/statistics.ts"),
  ]);
  const all = await prepare(flags, progressBar(flags).warn);
  process.stdout.write(`${flags.json ? all.map((one) => JSON.stringify(one)).join("\n") : formatStatistics(all)}\n`);
}

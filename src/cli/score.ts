import { Command } from "commander";
import { wholeNumber } from "./flags.ts";
import { progressBar } from "./progress.ts";

type Flags = { json?: true; quiet?: true; meteor: boolean; resamples: number; seed: number };

export function scoreCommand(): Command {
  return new Command("score")
    .description("score paraphrases with the paper's metrics: iBLEU, BLEU, METEOR and ROUGE")
    .argument("<file>", "a table with the columns source, target and output, scored as they stand")
    .option("--json", "print one JSON object")
    .option("--no-meteor", "leave out METEOR, which needs the optional wordnet package")
    .option("--resamples <n>", "bootstrap resamples for the 95% intervals; 0 for none", wholeNumber(0), 1000)
    .option("--seed <n>", "seed of the bootstrap", wholeNumber(0), 0)
    .option("--quiet", "print no warnings")
    .action(run);
}

async function run(file: string, { json, quiet, ...options }: Flags): Promise<void> {
  const [{ readColumns }, { hasWordNet, score }, { formatReport }] = await Promise.all([
    import("../formats/pairs.ts"),
    import("../metrics/report.ts"),
    import("../metrics/table.ts"),
  ]);
  const cells = await readColumns(file, ["source", "target", "output"], { allowEmpty: ["output"] });
  const rows = cells.map(([source, target, output]) => ({ source: source!, target: target!, output: output! }));
  const meteor = options.meteor && hasWordNet(progressBar({ quiet }).warn);
  const report = await score(rows, { ...options, meteor });
  process.stdout.write(`${json ? JSON.stringify(report) : formatReport(report)}\n`);
}

import { Command, Option } from "commander";
import { InputError } from "../errors.ts";
import type { ExperimentOptions } from "../experiment/experiment.ts";
import { positiveNumber, repeated, wholeNumber } from "./flags.ts";
import { interruption } from "./interruption.ts";
import { withRuntimeFlags } from "./model-flags.ts";
import { progressBar } from "./progress.ts";

type Flags = ExperimentOptions & { slurm?: true; json?: true; quiet?: true };

const MORE = `
Results and the report are written beside the grid. docs/paper.md lists a grid's fields.

Examples:
  $ parakeep experiment experiments/cpu/grid.yaml --data splits --max-minutes 100
  $ parakeep experiment experiments/paper/grid.yaml --data splits --slurm | sbatch --time=24:00:00
  $ parakeep experiment experiments/paper/grid.yaml`;

export function experimentCommand(): Command {
  const command = new Command("experiment")
    .description("run what is unfinished of a grid of recipes and seeds, and report it beside the paper's figures")
    .argument("<grid>", "the grid, in YAML or JSON")
    .option("--data <dir>", "the folder that parakeep prepare made; without it, only the report is written")
    .option("--runs <dir>", "the folder for models and checkpoints (default: runs/ and the name of the grid's folder)")
    .option("--only <start>", "run only the cells whose names begin so (repeatable)", repeated)
    .option("--max-minutes <n>", "after this long, pause training and begin no more evaluations", positiveNumber)
    .addOption(new Option("--slurm", "print a job array for sbatch, and run nothing").conflicts(["task", "json"]))
    .option("--task <n>", "run one task of that array, and write no report", wholeNumber(0));
  return withRuntimeFlags(command)
    .option("--json", 'print {"jobs", "finished", "paused", "report"}')
    .option("--quiet", "print no progress or warnings")
    .addHelpText("after", MORE)
    .action(run);
}

async function run(grid: string, flags: Flags): Promise<void> {
  const { data, slurm, task, only, maxMinutes } = flags;
  if (data === undefined && (slurm || only || maxMinutes || task !== undefined))
    throw new InputError("bad-option", "To run a grid, give its --data.");
  const { experiment, slurmScript } = await import("../experiment/experiment.ts");
  const bar = progressBar(flags);
  if (slurm) {
    const script = await slurmScript(grid, data!, flags, bar.warn);
    if (script === undefined) bar.warn("Nothing is left to run.");
    else process.stdout.write(script);
    return;
  }
  const interrupt = interruption(bar);
  let own = bar;
  const result = await experiment(grid, flags, {
    signal: interrupt.signal,
    onWarning: (message) => own.warn(message),
    onProgress(done, total, note) {
      interrupt.listen();
      own.update(done, total, note);
      if (done < total) return;
      // The next stage counts from 0, at a pace of its own.
      own.finish();
      own = progressBar(flags);
    },
  }).finally(() => {
    interrupt.close();
    own.finish();
  });
  const lines = [
    `${result.finished} of ${result.jobs} jobs are finished.`,
    ...(result.paused.length > 0 ? [`To go on with ${result.paused[0]}, repeat the command.`] : []),
    ...(result.report ? [`The report is ${result.report}`] : []),
  ];
  process.stdout.write(`${flags.json ? JSON.stringify(result) : lines.join("\n")}\n`);
}

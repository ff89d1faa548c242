import { Command } from "commander";
import type { TrainOptions, TrainProgress, TrainResult } from "../train/options.ts";
import { positiveNumber, wholeNumber } from "./flags.ts";
import { interruption } from "./interruption.ts";
import { withRuntimeFlags } from "./model-flags.ts";
import { type ProgressBar, progressBar } from "./progress.ts";

type Flags = Pick<
  TrainOptions,
  "out" | "from" | "recipe" | "valid" | "maxSteps" | "maxMinutes" | "resume" | "threads" | "device"
> & {
  json?: true;
  quiet?: true;
};

const MORE = `
Ctrl-C ends the current step, then saves a checkpoint and a usable model.
docs/training.md lists the fields of a recipe.

Examples:
  $ parakeep train pairs.csv --out my-model
  $ parakeep train pairs.csv --out my-model --resume
  $ parakeep paraphrase "How can I improve my English?" --model my-model`;

export function trainCommand(): Command {
  const command = new Command("train")
    .description("fine-tune a model on your own pairs of sentences, or train one from nothing")
    .argument("<pairs>", "a table with the columns source and target, or the folder of the files that a recipe lists")
    .requiredOption("--out <dir>", "the folder for the model, its checkpoint and its log")
    .option("--from <model>", "a model folder, or a T5 on Hugging Face, to start from (default: the bundled model)")
    .option("--recipe <file>", "settings, in YAML or JSON")
    .option("--valid <pairs>", "a table of pairs to validate on (default: a twentieth of the pairs)")
    .option("--max-steps <n>", "pause once the run has done this many steps", wholeNumber(1))
    .option("--max-minutes <n>", "pause after training for this long", positiveNumber)
    .option("--resume", "go on from the checkpoint in --out, if there is one");
  return withRuntimeFlags(command)
    .option("--json", "print the result as one JSON object")
    .option("--quiet", "print no progress or warnings")
    .addHelpText("after", MORE)
    .action(run);
}

/** Shows each step, out of those that this sitting will reach within its limits. */
function reporter(bar: ProgressBar, { maxSteps = Infinity, maxMinutes = Infinity }: Flags) {
  let first: TrainProgress | undefined;
  let [loss, validation] = [Number.NaN, ""];
  return (progress: TrainProgress): void => {
    const { step, steps, seconds, validLoss } = progress;
    first ??= progress;
    // One batch's loss is too noisy to read.
    loss = progress === first ? progress.loss : 0.9 * loss + 0.1 * progress.loss;
    if (validLoss !== undefined) validation = `, validation ${validLoss.toFixed(3)}`;
    const inTime = first.step + Math.ceil((60 * maxMinutes * (step - first.step)) / (seconds - first.seconds)) || steps;
    bar.update(step, Math.min(steps, maxSteps, Math.max(step, inTime)), `loss ${loss.toFixed(3)}${validation}`);
  };
}

function summary(
  { step, steps, outcome, savedStep, validLoss, validIbleu }: TrainResult,
  { out, maxSteps = Number.POSITIVE_INFINITY }: Flags,
): string {
  const ending = {
    finished: `Trained for ${steps} steps.`,
    "no-improvement": `Stopped at step ${step} of ${steps}, as the validation ${validIbleu === undefined ? "loss no longer fell" : "iBLEU no longer rose"}.`,
    paused: `Paused at step ${step} of ${steps}. Go on with --resume${step >= maxSteps ? " and a higher --max-steps" : ""}.`,
  }[outcome];
  const loss = validLoss === undefined ? "" : `, with validation loss ${validLoss.toFixed(3)}`;
  const ibleu = validIbleu === undefined ? "" : ` and iBLEU-0.8 ${validIbleu.toFixed(2)}`;
  return `${ending}\nSaved the model of step ${savedStep}${loss}${ibleu}. Use it with --model ${out}`;
}

async function run(pairs: string, flags: Flags): Promise<void> {
  const { json, quiet, ...options } = flags;
  const { train } = await import("../train/index.ts");
  const bar = progressBar({ quiet });
  const [report, interrupt] = [reporter(bar, flags), interruption(bar)];
  const result = await train(pairs, {
    ...options,
    signal: interrupt.signal,
    onWarning: bar.warn,
    onProgress(progress) {
      // Until the first step there is nothing to save, and Ctrl-C should end a download at once.
      interrupt.listen();
      report(progress);
    },
  }).finally(() => {
    interrupt.close();
    bar.finish();
  });
  process.stdout.write(`${json ? JSON.stringify({ out: options.out, ...result }) : summary(result, flags)}\n`);
}

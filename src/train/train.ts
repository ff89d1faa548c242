import { writeModel } from "../models/folder.ts";
import { type RunState, writeCheckpoint } from "./checkpoint.ts";
import type { Data } from "./data.ts";
import { openLog } from "./log.ts";
import { checkOptions, type TrainOptions, type TrainResult } from "./options.ts";
import { prepareOut } from "./out.ts";
import { roundedModel } from "./rounding.ts";
import { Run } from "./run.ts";
import { setUp } from "./setup.ts";
import { tunedModel } from "./tuning.ts";
import { reported } from "./validation.ts";

/** Takes steps until the run ends or a limit pauses it, with checkpoints on the way and at the end. */
async function loop(run: Run, state: RunState, options: TrainOptions): Promise<void> {
  const {
    out,
    maxSteps = Number.POSITIVE_INFINITY,
    maxMinutes = Number.POSITIVE_INFINITY,
    checkpointMinutes = 2,
  } = options;
  const log = await openLog(out, state.progress.logBytes);
  const minutes = () => performance.now() / 60_000;
  const began = minutes();
  const goesOn = () =>
    run.outcome === "paused" &&
    state.progress.step < maxSteps &&
    minutes() - began < maxMinutes &&
    !options.signal?.aborted;
  try {
    let savedAt = began;
    for (let last = false; !last; ) {
      if (goesOn()) {
        const progress = await run.step();
        options.onProgress?.(progress);
        await log.write(progress);
      }
      last = !goesOn();
      if (last || minutes() - savedAt >= checkpointMinutes) {
        state.progress.logBytes = await log.length();
        await writeCheckpoint(out, state);
        savedAt = minutes();
      }
    }
  } finally {
    await log.close();
  }
}

async function trainAndSave(state: RunState, data: Data, options: TrainOptions): Promise<TrainResult> {
  const run = await Run.open(state, data, options);
  try {
    await loop(run, state, options);
    const best = await run.best();
    const tuned = await tunedModel(state.model, best.values, state.recipe, options);
    const { network, precision, seed } = state.recipe;
    const pairsSeen = (state.model.config.pairsSeen ?? 0) + state.progress.pairs;
    const model = network ? { ...tuned, config: { ...tuned.config, pairsSeen } } : tuned;
    await writeModel(options.out, precision === "int8" ? roundedModel(model, state.model, seed) : model);
    const validation = reported(best.validation);
    return { step: state.progress.step, steps: run.steps, outcome: run.outcome, savedStep: best.step, ...validation };
  } finally {
    await run.release();
  }
}

/**
 * Fine-tunes a model, or trains one from nothing, on a table of pairs, and writes it to `options.out`.
 * On one machine, a run that is killed and resumed ends with the same weights as one that was not.
 */
export async function train(pairs: string, options: TrainOptions): Promise<TrainResult> {
  checkOptions(options);
  const { state, data } = await setUp(pairs, options);
  const unlock = await prepareOut(options.out);
  return trainAndSave(state, data, options).finally(unlock);
}

import { InputError } from "../errors.ts";
import { Decoder } from "../models/decoder.ts";
import { randomFrom } from "../random.ts";
import type { RuntimeOptions } from "../runtime/program.ts";
import { scheduleAt } from "./adamw.ts";
import { Batches } from "./batches.ts";
import type { RunState } from "./checkpoint.ts";
import type { Data } from "./data.ts";
import { compileObjective, type Objective } from "./objective.ts";
import { type Optimiser, optimiserOf } from "./optimiser.ts";
import type { TrainProgress, TrainResult } from "./options.ts";
import { withOwnPieces } from "./teacher-forcing.ts";
import { isBetter, reported, type Validation, validator } from "./validation.ts";

/** A small table still gets enough steps to learn from; early stopping ends them if it does not. */
const FEWEST_STEPS = 60;

const diverged = (step: number) =>
  new InputError(
    "diverged",
    `Training diverged at step ${step}. Lower the recipe's learningRate, and use a new folder.`,
  );

const valuesOf = ({ parameters }: RunState) =>
  Object.fromEntries([...parameters].map(([name, { values }]) => [name, values]));

interface Programs {
  readonly objective: Objective;
  readonly optimiser: Optimiser;
  /** Only if the recipe has the model write while it trains. */
  readonly decoder: Decoder | undefined;
}

/** The steps of a run, and its validation. All that it changes is in `state`. */
export class Run {
  readonly steps: number;
  readonly #state: RunState;
  readonly #programs: Programs;
  readonly #batches: Batches;
  readonly #judge: (() => Promise<Validation>) | undefined;
  readonly #validateEvery: number;

  static async open(state: RunState, data: Data, runtime: RuntimeOptions): Promise<Run> {
    const { model, recipe } = state;
    const writes = recipe.validateBy === "ibleu" || (recipe.teacherForcing ?? 1) < 1;
    return new Run(state, data, {
      objective: await compileObjective(model, valuesOf(state), recipe, runtime),
      optimiser: await optimiserOf(state, runtime),
      decoder: writes ? await Decoder.open(model, runtime, valuesOf(state)) : undefined,
    });
  }

  private constructor(state: RunState, { sets, valid }: Data, programs: Programs) {
    const { recipe, model } = state;
    const pairs = sets.reduce((total, set) => total + set.pairs.length, 0);
    this.steps = recipe.steps ?? Math.max(FEWEST_STEPS, Math.ceil((recipe.epochs * pairs) / recipe.batch));
    this.#state = state;
    this.#programs = programs;
    this.#batches = new Batches(sets, model.tokenizer, recipe, this.steps);
    this.#judge = valid.length > 0 ? validator(valid, state, programs.objective, programs.decoder) : undefined;
    this.#validateEvery = recipe.validateEvery ?? Math.min(500, Math.ceil(this.steps / 12));
  }

  get outcome(): TrainResult["outcome"] {
    const { progress, recipe } = this.#state;
    if (progress.step >= this.steps) return "finished";
    return progress.stale >= recipe.patience ? "no-improvement" : "paused";
  }

  async step(): Promise<TrainProgress> {
    const began = performance.now();
    const { progress, recipe } = this.#state;
    const { objective, optimiser, decoder } = this.#programs;
    const { teacherForcing = 1, seed } = recipe;
    let batch = this.#batches.at(progress.step);
    if (teacherForcing < 1)
      batch = await withOwnPieces(batch, decoder!, teacherForcing, randomFrom(seed, "forcing", progress.step));
    const { loss, gradients } = await objective.gradients(batch, progress.step);
    const factor = scheduleAt(progress.step, recipe.warmup, this.steps);
    const learningRate = recipe.learningRate * factor;
    const gradientNorm = await optimiser.update(gradients, progress.step, factor);
    if (!Number.isFinite(gradientNorm)) throw diverged(progress.step + 1);
    progress.step++;
    progress.pairs += batch.length;
    const validation = reported(this.#isDue() ? await this.#validate() : undefined);
    progress.seconds += (performance.now() - began) / 1000;
    const { step, pairs, seconds } = progress;
    return { step, steps: this.steps, pairs, seconds, loss, ...validation, learningRate, gradientNorm };
  }

  #isDue(): boolean {
    const { step } = this.#state.progress;
    return this.#judge !== undefined && (step % this.#validateEvery === 0 || step === this.steps);
  }

  async #validate(): Promise<Validation> {
    const { progress, parameters } = this.#state;
    const validation = await this.#judge!();
    if (!Number.isFinite(validation.loss)) throw diverged(progress.step);
    if (progress.best && !isBetter(validation, progress.best)) progress.stale++;
    else {
      progress.best = { step: progress.step, ...validation };
      progress.stale = 0;
      this.#state.best = Object.fromEntries([...parameters].map(([name, { values }]) => [name, values.slice()]));
    }
    return validation;
  }

  /** The weights to save. A pause between validations is judged off the record, so that it changes no later step. */
  async best(): Promise<{ values: Readonly<Record<string, Float32Array>>; step: number; validation?: Validation }> {
    const { progress, best } = this.#state;
    const latest = { values: valuesOf(this.#state), step: progress.step };
    if (!this.#judge) return latest;
    const recorded = best && progress.best && { values: best, step: progress.best.step, validation: progress.best };
    if (recorded && this.#isDue()) return recorded;
    const validation = await this.#judge();
    return recorded && !isBetter(validation, recorded.validation) ? recorded : { ...latest, validation };
  }

  async release(): Promise<void> {
    await Promise.all(Object.values(this.#programs).map((program) => program?.release()));
  }
}

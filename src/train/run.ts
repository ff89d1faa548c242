import { InputError } from "../errors.ts";
import { randomFrom } from "../random.ts";
import type { RuntimeOptions } from "../runtime/program.ts";
import { adamw, scheduleAt } from "./adamw.ts";
import { Batches } from "./batches.ts";
import type { RunState } from "./checkpoint.ts";
import type { Data } from "./data.ts";
import { drawExample, type Example } from "./examples.ts";
import { compileObjective, type Objective } from "./objective.ts";
import type { TrainProgress, TrainResult } from "./options.ts";

/** A small table still gets enough steps to learn from; early stopping ends them if it does not. */
const FEWEST_STEPS = 60;

const diverged = (step: number) =>
  new InputError(
    "diverged",
    `Training diverged at step ${step}. Lower the recipe's learningRate, and use a new folder.`,
  );

const valuesOf = ({ parameters }: RunState) =>
  Object.fromEntries([...parameters].map(([name, { values }]) => [name, values]));

/** The steps of a run, and its validation. All that it changes is in `state`. */
export class Run {
  readonly steps: number;
  readonly #state: RunState;
  readonly #objective: Objective;
  readonly #batches: Batches;
  readonly #valid: readonly Example[];
  readonly #validateEvery: number;

  static async open(state: RunState, data: Data, runtime: RuntimeOptions): Promise<Run> {
    return new Run(state, data, await compileObjective(state.model, valuesOf(state), state.recipe, runtime));
  }

  private constructor(state: RunState, { sets, valid }: Data, objective: Objective) {
    const { recipe, model } = state;
    const pairs = sets.reduce((total, set) => total + set.pairs.length, 0);
    this.steps = recipe.steps ?? Math.max(FEWEST_STEPS, Math.ceil((recipe.epochs * pairs) / recipe.batch));
    this.#state = state;
    this.#objective = objective;
    this.#batches = new Batches(sets, model.tokenizer, recipe, this.steps);
    this.#valid = valid.map((pair, i) =>
      drawExample(pair, model.tokenizer, recipe, randomFrom(recipe.seed, "valid", i)),
    );
    this.#validateEvery = recipe.validateEvery ?? Math.min(500, Math.ceil(this.steps / 12));
  }

  get outcome(): TrainResult["outcome"] {
    const { progress, recipe } = this.#state;
    if (progress.step >= this.steps) return "finished";
    return progress.stale >= recipe.patience ? "no-improvement" : "paused";
  }

  async step(): Promise<TrainProgress> {
    const began = performance.now();
    const { progress, recipe, parameters } = this.#state;
    const batch = this.#batches.at(progress.step);
    const { loss, gradients } = await this.#objective.gradients(batch, progress.step);
    const learningRate = recipe.learningRate * scheduleAt(progress.step, recipe.warmup, this.steps);
    const gradientNorm = adamw([...parameters.values()], gradients, {
      ...recipe,
      step: progress.step,
      rate: learningRate,
    });
    if (!Number.isFinite(gradientNorm)) throw diverged(progress.step + 1);
    progress.step++;
    progress.pairs += batch.length;
    const validation = this.#isDue() ? { validLoss: await this.#validate() } : {};
    progress.seconds += (performance.now() - began) / 1000;
    const { step, pairs, seconds } = progress;
    return { step, steps: this.steps, pairs, seconds, loss, ...validation, learningRate, gradientNorm };
  }

  #isDue(): boolean {
    const { step } = this.#state.progress;
    return this.#valid.length > 0 && (step % this.#validateEvery === 0 || step === this.steps);
  }

  async #validate(): Promise<number> {
    const { progress, parameters } = this.#state;
    const loss = await this.#objective.loss(this.#valid);
    if (!Number.isFinite(loss)) throw diverged(progress.step);
    if (progress.best && loss >= progress.best.loss) progress.stale++;
    else {
      progress.best = { step: progress.step, loss };
      progress.stale = 0;
      this.#state.best = Object.fromEntries([...parameters].map(([name, { values }]) => [name, values.slice()]));
    }
    return loss;
  }

  /** The weights to save. A pause between validations is judged off the record, so that it changes no later step. */
  async best(): Promise<{ values: Readonly<Record<string, Float32Array>>; step: number; loss?: number }> {
    const { progress, best } = this.#state;
    const latest = { values: valuesOf(this.#state), step: progress.step };
    if (this.#valid.length === 0) return latest;
    const recorded = best && progress.best && { values: best, ...progress.best };
    if (recorded && this.#isDue()) return recorded;
    const loss = await this.#objective.loss(this.#valid);
    return recorded && !(loss < recorded.loss) ? recorded : { ...latest, loss };
  }

  release(): Promise<void> {
    return this.#objective.release();
  }
}

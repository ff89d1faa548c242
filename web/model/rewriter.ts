import type { Result } from "../../src/paraphraser/result.ts";
import type { Answer } from "../../src/server/calls.ts";
import type { Job } from "../draft/jobs.ts";

/** Enough to share a batch, and few enough that the first sentences come first. */
const AT_ONCE = 4;
/** Results that are no longer shown are kept for undo. */
const SPARE_RESULTS = 200;

/** Fetches the results of the jobs that are wanted, and cancels those that no longer are. */
export class Rewriter {
  readonly results = new Map<string, Result>();
  /** Nothing more is sent after a failure, until the next `start`. */
  failure: unknown;
  readonly #answer: Answer;
  readonly #onChange: () => void;
  readonly #running = new Map<string, AbortController>();
  #jobs: readonly Job[] = [];

  constructor(answer: Answer, onChange: () => void) {
    this.#answer = answer;
    this.#onChange = onChange;
  }

  /** Cancels all but these jobs, and sends nothing more until the next `start`. */
  narrow(jobs: readonly Job[]): void {
    const wanted = new Set(jobs.map(({ key }) => key));
    this.#jobs = [];
    for (const [key, controller] of this.#running) {
      if (wanted.has(key)) continue;
      controller.abort();
      this.#running.delete(key);
    }
    const spare = [...this.results.keys()].filter((key) => !wanted.has(key));
    for (const key of spare.slice(0, -SPARE_RESULTS)) this.results.delete(key);
  }

  start(jobs: readonly Job[]): void {
    this.#jobs = jobs;
    this.failure = undefined;
    this.#fill();
  }

  #fill(): void {
    for (const job of this.#jobs) {
      if (this.#running.size >= AT_ONCE || this.failure) break;
      if (!this.results.has(job.key) && !this.#running.has(job.key)) this.#run(job);
    }
    this.#onChange();
  }

  async #run({ key, call }: Job): Promise<void> {
    const controller = new AbortController();
    this.#running.set(key, controller);
    try {
      this.results.set(key, JSON.parse(await this.#answer(call, controller.signal)));
    } catch (error) {
      if (!controller.signal.aborted) this.failure = error;
    }
    if (controller.signal.aborted) return;
    this.#running.delete(key);
    this.#fill();
  }
}

/**
 * Whom a job is for. The caller with the earliest turn goes next, and each job that runs puts its caller's turn one
 * later (fair queueing). So callers get equal shares, and a long text starves no short one.
 */
export type Caller = { turn: number; readonly signal: AbortSignal | undefined };

/** A kind of work. Jobs of one kind with the same `key` may run together, until their `share`s of a batch fill it. */
export interface Kind<In, Out> {
  key(input: In): string;
  share(input: In): number;
  run(inputs: In[]): Promise<Out[]>;
}

interface Job {
  readonly kind: Kind<never, unknown>;
  readonly key: string;
  readonly input: never;
  readonly caller: Caller;
  resolve(output: unknown): void;
  reject(error: unknown): void;
}

/** How many turns early a caller may join another's batch. A long text that always could would slow every batch. */
const LEAD = 4;

/** Gathers the jobs of all concurrent calls into batches, and runs one batch at a time. */
export class Scheduler {
  #waiting: Job[] = [];
  #clock = 0;
  #working: Promise<void> | undefined;

  caller(signal: AbortSignal | undefined): Caller {
    return { turn: this.#clock, signal };
  }

  submit<In, Out>(kind: Kind<In, Out>, input: In, caller: Caller): Promise<Out> {
    return new Promise((resolve, reject) => {
      caller.turn = Math.max(caller.turn, this.#clock);
      this.#waiting.push({ kind, key: kind.key(input), input: input as never, caller, resolve, reject } as Job);
      this.#working ??= this.#work();
    });
  }

  /** Resolves once no job is left. */
  async idle(): Promise<void> {
    await this.#working;
  }

  #nextBatch(): Job[] {
    const queue = this.#waiting.filter(({ caller: { signal }, reject }) => {
      if (signal?.aborted) reject(signal.reason);
      return !signal?.aborted;
    });
    queue.sort((a, b) => a.caller.turn - b.caller.turn);
    const [first] = queue;
    this.#waiting = queue;
    if (!first) return [];
    // It moves on by a turn for each round of the callers, so that newcomers cannot keep ahead of one who waits.
    this.#clock = Math.max(this.#clock, first.caller.turn) + 1 / new Set(queue.map(({ caller }) => caller)).size;
    const alike = queue.filter(
      ({ kind, key, caller }) => kind === first.kind && key === first.key && caller.turn <= this.#clock + LEAD,
    );
    let filled = 0;
    const batch = alike.filter(({ kind, input }) => {
      const fits = filled < 1;
      filled += kind.share(input);
      return fits;
    });
    this.#waiting = queue.filter((job) => !batch.includes(job));
    for (const { caller } of batch) caller.turn++;
    return batch;
  }

  async #work(): Promise<void> {
    for (;;) {
      // Lets the callers of the last batch, and any new ones, submit their next jobs.
      await new Promise((resolve) => (globalThis.setImmediate ?? setTimeout)(resolve));
      const batch = this.#nextBatch();
      if (batch.length === 0) break;
      try {
        const outputs = await batch[0]!.kind.run(batch.map(({ input }) => input));
        for (const [i, { caller, resolve, reject }] of batch.entries()) {
          if (caller.signal?.aborted) reject(caller.signal.reason);
          else resolve(outputs[i]);
        }
      } catch (error) {
        for (const { reject } of batch) reject(error);
      }
    }
    this.#working = undefined;
  }
}

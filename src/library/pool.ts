// Threads gain little by sharing a step, whose operations are small. So for bulk work, each core can have its own model.
import type { ChildProcess } from "node:child_process";
import type { LoadOptions } from "../paraphraser/options.ts";
import type { Candidate } from "../paraphraser/result.ts";
import type { RewriteOptions } from "../paraphraser/rewrite.ts";
import type { Rewrite } from "../paraphraser/text.ts";
import { type Backend, backend } from "../runtime/backend.ts";
import { Awaited } from "./awaited.ts";
import type { Helpers } from "./loaded.ts";
import { forkModel } from "./model-process.ts";
import type { Order, Reply } from "./pool-worker.ts";

const WORKER = new URL("./pool-worker.js", import.meta.url);

/** A process with its own copy of the model, which keeps ours alive only while it has work. */
class Helper {
  readonly #child: ChildProcess;
  readonly #replies = new Awaited<Candidate[]>();
  readonly #ended: Promise<void>;
  /** Its first reply, which says that the model is loaded, answers no order. */
  readonly loaded = this.#replies.expect(0);
  #orders = 0;
  #hasStopped = false;

  constructor(options: LoadOptions, runtime: Backend["name"]) {
    // The runtime is named so that a missing native one is reported once.
    this.#child = forkModel(WORKER, options, { PARAKEEP_RUNTIME: runtime });
    this.#child.on("message", (reply: Reply) => {
      if ("error" in reply) this.#replies.reject(reply.id, reply.error);
      else this.#replies.resolve(reply.id, reply.candidates);
      if (this.load === 0) this.#hold("unref");
    });
    this.#ended = new Promise<string>((resolve) => {
      this.#child.once("error", (error) => resolve(error.message));
      this.#child.once("exit", (status, signal) => resolve(signal ?? `exit status ${status}`));
    }).then((cause) => this.#fail(`A worker stopped (${cause}).`));
  }

  /** Its sentences under way. One that has stopped is never the least loaded. */
  get load(): number {
    return this.#hasStopped ? Number.POSITIVE_INFINITY : this.#replies.size;
  }

  #hold(how: "ref" | "unref"): void {
    this.#child[how]();
    this.#child.channel?.[how]();
  }

  #fail(message: string): void {
    this.#hasStopped = true;
    this.#replies.rejectAll(new Error(message));
  }

  /** An order can fail to go only if the process has gone, and then its exit fails the sentence. */
  tell(order: Order): void {
    this.#child.send(order, () => {});
  }

  rewrite(call: number, ...[marked, options]: Parameters<Rewrite>): Promise<Candidate[]> {
    // The other options are spent, and some cannot be sent.
    const { n, strength, soft, beam, attention } = options;
    const sent = { n, strength, soft, beam, attention } satisfies Record<keyof RewriteOptions, unknown>;
    this.#hold("ref");
    this.tell({ id: ++this.#orders, call, marked, options: sent });
    return this.#replies.expect(this.#orders);
  }

  close(): Promise<void> {
    this.#fail("This Paraphraser has been closed.");
    this.#hold("ref");
    this.#child.kill("SIGKILL");
    return this.#ended;
  }
}

/** Gives each sentence to the worker that has the fewest under way, the caller's own among them. */
export class Pool implements Helpers {
  readonly #helpers: readonly Helper[];
  #ownLoad = 0;
  #calls = 0;

  static async start(count: number, options: LoadOptions): Promise<Pool> {
    const { name } = await backend();
    const pool = new Pool(Array.from({ length: count }, () => new Helper(options, name)));
    await Promise.all(pool.#helpers.map(({ loaded }) => loaded)).catch(async (error: unknown) => {
      await pool.close();
      throw error;
    });
    return pool;
  }

  private constructor(helpers: readonly Helper[]) {
    this.#helpers = helpers;
  }

  get count(): number {
    return this.#helpers.length;
  }

  share(own: Rewrite, signal: AbortSignal | undefined): Rewrite {
    const call = this.#calls++;
    const abort = () => {
      for (const helper of this.#helpers) helper.tell({ abort: call });
    };
    let away = 0;
    return async (marked, options) => {
      signal?.throwIfAborted();
      const helper = this.#helpers.reduce((a, b) => (b.load < a.load ? b : a));
      if (this.#ownLoad <= helper.load) {
        this.#ownLoad++;
        return own(marked, options).finally(() => this.#ownLoad--);
      }
      if (away++ === 0) signal?.addEventListener("abort", abort);
      return helper.rewrite(call, marked, options).finally(() => {
        if (--away === 0) signal?.removeEventListener("abort", abort);
        signal?.throwIfAborted();
      });
    };
  }

  async close(): Promise<void> {
    await Promise.all(this.#helpers.map((helper) => helper.close()));
  }
}

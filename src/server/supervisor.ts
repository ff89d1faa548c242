import type { ChildProcess } from "node:child_process";
import { messageOf } from "../errors.ts";
import { forkModel } from "../library/model-process.ts";
import type { LoadOptions } from "../paraphraser/options.ts";
import { type Answer, Calls, errorOf } from "./calls.ts";
import { Refusal } from "./refusal.ts";
import type { WorkerMessage } from "./worker.ts";

const WORKER = new URL("./worker.js", import.meta.url);
const RETRY_SECONDS = 5;

/** Keeps the model running in a process of its own. */
export class Supervisor {
  readonly #options: LoadOptions;
  readonly #log: (message: string) => void;
  #worker: { readonly child: ChildProcess; readonly calls: Calls } | undefined;
  #state: "starting" | "ready" | "stopped" = "starting";

  constructor(options: LoadOptions, log: (message: string) => void) {
    this.#options = options;
    this.#log = log;
  }

  get isReady(): boolean {
    return this.#state === "ready";
  }

  /** A call that comes while the model loads waits for it. */
  readonly answer: Answer = (call, signal) => this.#worker!.calls.answer(call, signal);

  /** Resolves once the model is loaded. From then on, a worker that dies is replaced. */
  start(): Promise<void> {
    const child = forkModel(WORKER, this.#options);
    // An order can fail to go only if the worker has gone, and then its exit fails the call.
    const calls = new Calls((order) => child.send(order, () => {}));
    this.#worker = { child, calls };
    return new Promise((resolve, reject) => {
      const onEnd = (cause: string) => {
        calls.end(new Refusal("unavailable", `The model's worker stopped (${cause}). It is being restarted.`));
        reject(new Error(`The model's worker stopped (${cause}) before the model was loaded.`));
        if (this.#state !== "ready") return;
        this.#log(`The model's worker stopped (${cause}). Restarting it.`);
        this.#state = "starting";
        this.#restart();
      };
      child.once("error", (error) => onEnd(error.message));
      child.once("exit", (status, signal) => onEnd(signal ?? `exit status ${status}`));
      child.on("message", (message: WorkerMessage) => {
        if ("id" in message) calls.receive(message);
        else if ("unloadable" in message) {
          calls.end(new Refusal("unavailable", "The model could not be loaded. The server's log has the cause."));
          reject(errorOf(message.unloadable));
          child.kill("SIGKILL");
        } else if (this.#state === "starting") {
          this.#state = "ready";
          resolve();
        }
      });
    });
  }

  #restart(): void {
    if (this.#state === "stopped") return;
    this.start().catch((error: unknown) => {
      if (this.#state === "stopped") return;
      this.#log(`${messageOf(error)} Trying again in ${RETRY_SECONDS} seconds.`);
      setTimeout(() => this.#restart(), RETRY_SECONDS * 1000).unref();
    });
  }

  /** Fails whatever is still under way. */
  stop(): void {
    this.#state = "stopped";
    this.#worker?.calls.end(new Refusal("unavailable", "The server stopped before this request was done."));
    this.#worker?.child.kill("SIGKILL");
  }
}

// Calls to a paraphraser that runs elsewhere: in the server's worker process, or in the static editor's web worker.
import type { z } from "zod";
import { InputError, messageOf } from "../errors.ts";
import { Awaited } from "../library/awaited.ts";
import type { LoadedParaphraser } from "../library/loaded.ts";
import type { Result } from "../paraphraser/result.ts";
import type { alternativesRequest, manyRequest, oneRequest } from "./schemas.ts";

export type Call =
  | { readonly method: "paraphrase"; readonly body: z.infer<typeof oneRequest> }
  | { readonly method: "paraphraseMany"; readonly body: z.infer<typeof manyRequest> }
  | { readonly method: "alternatives"; readonly body: z.infer<typeof alternativesRequest> };

/** Gives the response's body, as JSON. It is written where the work is done, so that a large one holds nothing up. */
export type Answer = (call: Call, signal: AbortSignal) => Promise<string>;

/** Without a call, it cancels the one that has this id. */
export type Order = { readonly id: number; readonly call?: Call };
export type Failure = { readonly code?: string; readonly message: string };
export type Reply = { readonly id: number } & ({ readonly json: string } | { readonly failure: Failure });

export const failureOf = (error: unknown): Failure =>
  error instanceof InputError ? { code: error.code, message: error.message } : { message: messageOf(error) };

export const errorOf = ({ code, message }: Failure): Error =>
  code === undefined ? new Error(message) : new InputError(code, message);

async function perform(paraphraser: LoadedParaphraser, { method, body }: Call, signal: AbortSignal): Promise<object> {
  if (method === "paraphraseMany") {
    const { texts, ...options } = body;
    const results: Result[] = [];
    const warnings: string[] = [];
    const onWarning = (message: string) => warnings.push(message);
    for await (const result of paraphraser.paraphraseMany(texts, { ...options, signal, onWarning })) {
      results.push(result);
    }
    return warnings.length > 0 ? { results, warnings } : { results };
  }
  if (method === "alternatives") return paraphraser.alternatives(body.text, { word: body.word, n: body.n, signal });
  const { text, ...options } = body;
  return paraphraser.paraphrase(text, { ...options, signal });
}

/** The worker's end: takes orders, and sends one reply for each call, even a cancelled one. */
export function takeOrders(loading: Promise<LoadedParaphraser>, send: (reply: Reply) => void) {
  const running = new Map<number, AbortController>();
  return async ({ id, call }: Order): Promise<void> => {
    if (!call) return running.get(id)?.abort();
    const controller = new AbortController();
    running.set(id, controller);
    try {
      send({ id, json: JSON.stringify(await perform(await loading, call, controller.signal)) });
    } catch (error) {
      send({ id, failure: failureOf(error) });
    } finally {
      // One bad item fails the call, and the others' work is of no use then.
      controller.abort();
      running.delete(id);
    }
  };
}

/** The caller's end. A cancelled call settles only once the worker has let go of it, so a queue can count on that. */
export class Calls {
  readonly #send: (order: Order) => void;
  readonly #replies = new Awaited<string>();
  #nextId = 0;
  #ended: Error | undefined;

  constructor(send: (order: Order) => void) {
    this.#send = send;
  }

  readonly answer: Answer = async (call, signal) => {
    signal.throwIfAborted();
    if (this.#ended) throw this.#ended;
    const id = this.#nextId++;
    const cancel = () => this.#send({ id });
    signal.addEventListener("abort", cancel);
    try {
      this.#send({ id, call });
      return await this.#replies.expect(id);
    } finally {
      signal.removeEventListener("abort", cancel);
    }
  };

  receive(reply: Reply): void {
    if ("json" in reply) this.#replies.resolve(reply.id, reply.json);
    else this.#replies.reject(reply.id, errorOf(reply.failure));
  }

  /** Fails the calls that are under way, and all later ones. */
  end(error: Error): void {
    this.#ended ??= error;
    this.#replies.rejectAll(this.#ended);
  }
}

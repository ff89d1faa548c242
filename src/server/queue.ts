import { LIMITS } from "./limits.ts";
import { Refusal } from "./refusal.ts";

/** Bounds the requests that are under way. Their order is for the paraphraser's scheduler to decide. */
export class Queue {
  #requests = 0;
  #bytes = 0;

  get pending(): number {
    return this.#requests;
  }

  async admit<T>(bytes: number, work: () => Promise<T>): Promise<T> {
    if (this.#requests >= LIMITS.requests) {
      throw new Refusal("busy", `The server has ${LIMITS.requests} requests under way. Try again shortly.`);
    }
    if (bytes > LIMITS.shortBytes && this.#bytes + bytes > LIMITS.queuedBytes) {
      throw new Refusal("busy", "The server has too many long texts under way. Try again shortly.");
    }
    this.#requests++;
    this.#bytes += bytes;
    try {
      return await work();
    } finally {
      this.#requests--;
      this.#bytes -= bytes;
    }
  }
}

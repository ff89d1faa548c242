import { below, randomFrom } from "../random.ts";
import { readAnnotations } from "./annotations.ts";

/** One Set holds at most 2^24 entries. */
const BUCKETS = 256;

/** The texts met so far, as 60-bit hashes. Case, punctuation, spacing and annotations make no difference. */
export class Seen {
  readonly #buckets = Array.from({ length: BUCKETS }, () => new Set<number>());

  /** Whether the text is new. From now on it is not. */
  add(text: string): boolean {
    const letters = readAnnotations(text)
      .text.normalize("NFKC")
      .toLowerCase()
      .replace(/[^\p{L}\p{N}]/gu, "");
    const [high, low] = [below(2 ** 32, randomFrom(0, letters)), below(2 ** 28, randomFrom(1, letters))];
    const bucket = this.#buckets[low % BUCKETS]!;
    return bucket.size < bucket.add(high * 2 ** 20 + Math.floor(low / BUCKETS)).size;
  }

  /** Adds and returns the first `n` that are new. */
  take<T extends { readonly text: string }>(items: readonly T[], n: number): T[] {
    const taken: T[] = [];
    for (const item of items) if (taken.length < n && this.add(item.text)) taken.push(item);
    return taken;
  }
}

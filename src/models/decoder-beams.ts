import type { Feeds } from "../runtime/program.ts";
import type { Choice, Decoding, Row } from "../search/decoding.ts";
import { Cache } from "./cache.ts";
import type { DecodingPrograms, StepSizes } from "./decoder-programs.ts";
import { forcedFeeds } from "./feeds.ts";
import { HIDDEN } from "./network.ts";

/** What is fixed for a batch. A sentence's results depend on these and on its own rows, never on its neighbours. */
export interface BeamShape {
  /** The padded length of the sources. */
  readonly length: number;
  /** The most rows that a sentence has at a step. */
  readonly width: number;
  /** How many of its likeliest pieces a row gives. */
  readonly choices: number;
  /** The piece that decoding starts from. */
  readonly start: number;
}

/** Finished sentences stay in the batch until it would shrink to this share, as moving the caches has its own cost. */
const SHRINK_AT = 7 / 8;

/**
 * Cached decoding. A sentence's beams are positions of one sequence, each masked to see only its own ancestors, so the
 * cache is never reordered and the source is not repeated for each beam.
 */
export class BeamDecoding implements Decoding {
  readonly #programs: DecodingPrograms;
  readonly #shape: BeamShape;
  readonly #context: Cache[];
  readonly #sourceMask: Cache;
  readonly #past: Cache[];
  /** The step at which each cached position was made. */
  readonly #positions: number[] = [];
  #primed: readonly number[] = [];
  /** The sentences in the batch, each with the cached positions that each row of the last step saw. */
  #sentences: { readonly index: number; paths: number[][] }[];

  constructor(programs: DecodingPrograms, context: Float32Array[], sourceMask: Float32Array, shape: BeamShape) {
    this.#programs = programs;
    this.#shape = shape;
    this.#context = context.map((data) => new Cache(data));
    this.#sourceMask = new Cache(sourceMask);
    this.#past = Array.from({ length: programs.stateCount }, () => new Cache());
    this.#sentences = Array.from({ length: sourceMask.length / shape.length }, (_, index) => ({ index, paths: [] }));
  }

  /** Has its only sentence start with these pieces, in one pass. The first step then goes on from them. */
  async prime(pieces: readonly number[]): Promise<void> {
    const T = pieces.length;
    const feeds = { ...forcedFeeds([pieces], T, this.#shape.start), wanted: new Int32Array(T) };
    this.#positions.push(...feeds.targetPositions);
    await this.#run(feeds, { B: 1, S: this.#shape.length, T, P: 0, Q: 1 });
    this.#primed = pieces;
  }

  async #run(feeds: Feeds, sizes: StepSizes) {
    const results = await this.#programs.step(
      this.#context.map(({ values }) => values),
      this.#past.map(({ values }) => values),
      { sourceMask: this.#sourceMask.values, ...feeds },
      sizes,
    );
    for (const [i, cache] of this.#past.entries()) cache.append(results.present[i]!);
    return results;
  }

  #dropFinished(rows: readonly (readonly Row[])[]): void {
    const count = this.#sentences.length;
    const kept = this.#sentences.flatMap(({ index }, b) => (rows[index]!.length > 0 ? [b] : []));
    if (kept.length > count * SHRINK_AT) return;
    for (const cache of this.#context) cache.keep(kept, count, this.#shape.length);
    for (const cache of this.#past) cache.keep(kept, count, this.#positions.length);
    this.#sourceMask.keep(kept, count, 1);
    this.#sentences = kept.map((b) => this.#sentences[b]!);
  }

  async step(rows: readonly (readonly Row[])[]): Promise<Choice[][][]> {
    this.#dropFinished(rows);
    const { length: S, width, choices, start } = this.#shape;
    const [B, P] = [this.#sentences.length, this.#positions.length];
    const T = P === this.#primed.length ? 1 : width;
    const Q = Math.max(choices, ...rows.flat().map(({ wanted }) => wanted.length));
    const targetPositions = new Int32Array(T).fill((this.#positions.at(-1) ?? -1) + 1);
    this.#positions.push(...targetPositions);

    const targetTokens = new Int32Array(T * B);
    const parents = new Int32Array(T * B);
    const wanted = new Int32Array(T * B * Q);
    // Rows that a sentence does not use see everything, and nothing sees them.
    const targetMask = new Float32Array(B * T * (P + T));
    for (const [b, sentence] of this.#sentences.entries()) {
      const earlier = sentence.paths;
      sentence.paths = rows[sentence.index]!.map((row, t) => {
        const path = [...(row.parent === undefined ? this.#primed.keys() : earlier[row.parent]!), P + t];
        const mask = targetMask.subarray((b * T + t) * (P + T), (b * T + t + 1) * (P + T)).fill(HIDDEN);
        for (const position of path) mask[position] = 0;
        targetTokens[t * B + b] = row.piece ?? this.#primed.at(-1) ?? start;
        parents[t * B + b] = ((path.at(-2) ?? -1) + 1) * B + b;
        wanted.set(row.wanted, (t * B + b) * Q);
        return path;
      });
    }

    const keyPositions = Int32Array.from(this.#positions);
    const feeds = { targetTokens, targetPositions, keyPositions, targetMask, parents, wanted };
    const results = await this.#run(feeds, { B, S, T, P, Q });

    const all = rows.map((): Choice[][] => []);
    for (const [b, { index }] of this.#sentences.entries()) {
      all[index] = rows[index]!.map((row, t) => {
        const at = (t * B + b) * Q;
        const best = results.best.subarray(at, at + choices);
        const list = Array.from(best, (piece, q) => ({ piece, logProb: results.bestLogProbs[at + q]! }));
        for (const [q, piece] of row.wanted.entries()) {
          if (!best.includes(piece)) list.push({ piece, logProb: results.wantedLogProbs[at + q]! });
        }
        return list;
      });
    }
    return all;
  }
}

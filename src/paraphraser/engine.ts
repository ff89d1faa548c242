import { Decoder, type Forced, type Pairing, paddedLength } from "../models/decoder.ts";
import type { SourcePieces } from "../models/feeds.ts";
import type { Model } from "../models/model.ts";
import type { RuntimeOptions } from "../runtime/program.ts";
import { beamSearch, type Finished, type Search } from "../search/beam.ts";
import type { Tokenizer } from "../text/tokenizer.ts";
import { type Kind, Scheduler } from "./scheduler.ts";

/** One call's use of the model. Its work is batched with that of other calls, and gives what it would give alone. */
export interface Session {
  readonly tokenizer: Tokenizer;
  /** With `opening`, it searches for what follows those pieces. */
  search(source: SourcePieces, search: Search, width: number, opening?: readonly number[]): Promise<Finished[]>;
  force(pairs: readonly Pairing[]): Promise<Forced[]>;
}

type SearchJob = Readonly<{ source: SourcePieces; search: Search; width: number; opening: readonly number[] }>;

/** How many pieces a row offers, for each beam. The guides charge for many of the likeliest. */
const CHOICES = 6;
/** Larger batches are no faster, and take more memory. */
const BATCH_ROWS = 128;
/** Rows times their length: each takes a place in the caches, and time that a short request may have to wait. */
const BATCH_PIECES = 2560;
/** Each piece of a forced target has scores for the whole vocabulary. */
const FORCED_PIECES = 256;

export class Engine {
  readonly tokenizer: Tokenizer;
  readonly #decoder: Decoder;
  readonly #scheduler = new Scheduler();
  #closed: Promise<void> | undefined;

  readonly #searching: Kind<SearchJob, Finished[]> = {
    key: ({ source, width, opening }) => `${paddedLength(source)} ${width} ${opening.length}`,
    share: ({ source, width, opening }) =>
      opening.length > 0 ? 1 : width * Math.max(1 / BATCH_ROWS, source.ids.length / BATCH_PIECES),
    run: async (jobs) => {
      const [sources, searches] = [jobs.map(({ source }) => source), jobs.map(({ search }) => search)];
      const { width, opening } = jobs[0]!;
      const decoding = await this.#decoder.begin(sources, width, CHOICES * width);
      if (opening.length > 0) await decoding.prime(opening);
      return beamSearch(decoding, searches, width, this.tokenizer.end);
    },
  };

  // One sentence's pairs have rows enough to keep the processor busy. Jobs share a turn only so that callers who were
  // in one search stay in step, and fill the next one together.
  readonly #forcing: Kind<readonly Pairing[], Forced[]> = {
    key: () => "",
    share: (pairs) => pairs.reduce((total, { target }) => total + target.length, 0) / BATCH_PIECES,
    run: async (jobs) => {
      const all: Forced[][] = [];
      for (const pairs of jobs) {
        const forced: Forced[] = [];
        const count = Math.ceil(FORCED_PIECES / Math.max(1, ...pairs.map(({ target }) => target.length)));
        for (let i = 0; i < pairs.length; i += count) {
          forced.push(...(await this.#decoder.force(pairs.slice(i, i + count))));
        }
        all.push(forced);
      }
      return all;
    },
  };

  static async open(model: Model, runtime: RuntimeOptions): Promise<Engine> {
    return new Engine(await Decoder.open(model, runtime), model.tokenizer);
  }

  private constructor(decoder: Decoder, tokenizer: Tokenizer) {
    this.#decoder = decoder;
    this.tokenizer = tokenizer;
  }

  session(signal?: AbortSignal): Session {
    signal?.throwIfAborted();
    const caller = this.#scheduler.caller(signal);
    const submit = async <In, Out>(kind: Kind<In, Out>, input: In) => {
      if (this.#closed) throw new Error("This Paraphraser has been closed.");
      return this.#scheduler.submit(kind, input, caller);
    };
    return {
      tokenizer: this.tokenizer,
      search: (source, search, width, opening = []) =>
        submit(this.#searching, { source, search: { ...search, signal }, width, opening }),
      force: (pairs) => submit(this.#forcing, pairs),
    };
  }

  close(): Promise<void> {
    this.#closed ??= this.#scheduler.idle().then(() => this.#decoder.release());
    return this.#closed;
  }
}

import type { Feeds, RuntimeOptions } from "../runtime/program.ts";
import { BeamDecoding } from "./decoder-beams.ts";
import { compileDecoding, type DecodingPrograms } from "./decoder-programs.ts";
import { columns, forcedFeeds, type SourcePieces, sourceFeeds } from "./feeds.ts";
import type { AnyModel } from "./model.ts";

/** Padding moves the last bits of attention, so it follows from a sentence's own length. Only like ones share a batch. */
export const paddedLength = ({ ids }: SourcePieces): number => Math.ceil(ids.length / 8) * 8;

export type Pairing = { readonly source: SourcePieces; readonly target: readonly number[] };

export interface Forced {
  /** For each piece of the target, given those before it. */
  readonly logProbs: number[];
  /** For each piece of the target, its attention to each of the source's, averaged over layers and heads. */
  readonly attention: Float32Array[];
}

/** A model, ready to write and to judge sentences. */
export class Decoder {
  readonly #programs: DecodingPrograms;
  readonly #start: number;
  readonly #vocabulary: number;

  /** `live` holds weights that are being trained. They are read at every run, in place of the model's own. */
  static async open(model: AnyModel, runtime: RuntimeOptions = {}, live: Feeds = {}): Promise<Decoder> {
    return new Decoder(await compileDecoding(model, runtime, live), model);
  }

  private constructor(programs: DecodingPrograms, { tokenizer }: AnyModel) {
    this.#programs = programs;
    this.#start = tokenizer.start;
    this.#vocabulary = tokenizer.size;
  }

  /**
   * Begins a search of the given width. The sources should have one `paddedLength`.
   * A row gives its `likeliest` pieces. Twice the width is enough for plain search, and the rest of the default stand
   * in for pieces that the rules forbid.
   */
  async begin(sources: readonly SourcePieces[], width: number, likeliest = 2 * width + 8): Promise<BeamDecoding> {
    const length = Math.max(...sources.map(paddedLength));
    const feeds = sourceFeeds(sources, length);
    const context = await this.#programs.encode(feeds, { B: sources.length, S: length });
    const choices = Math.min(likeliest, this.#vocabulary);
    return new BeamDecoding(this.#programs, context, feeds.sourceMask, { length, width, choices, start: this.#start });
  }

  /** How likely the model finds each target, in one uncached pass. */
  async force(pairs: readonly Pairing[]): Promise<Forced[]> {
    if (this.#programs.recurrent) throw new Error("A recurrent network's decoder takes one step at a time.");
    const [sources, targets] = [pairs.map(({ source }) => source), pairs.map(({ target }) => target)];
    const B = pairs.length;
    const S = Math.max(...sources.map(({ ids }) => ids.length));
    const T = Math.max(...targets.map(({ length }) => length));
    const feeds = sourceFeeds(sources, S);
    const forced = forcedFeeds(targets, T, this.#start);
    const targetMask = new Float32Array(B * T * T);
    for (let b = 0; b < B; b++) targetMask.set(forced.targetMask, b * T * T);
    const { wantedLogProbs, attention } = await this.#programs.step(
      await this.#programs.encode(feeds, { B, S }),
      Array(this.#programs.stateCount).fill(new Float32Array(0)),
      { sourceMask: feeds.sourceMask, ...forced, targetMask, wanted: columns(targets, T) },
      { B, S, T, P: 0, Q: 1 },
    );
    return pairs.map(({ source, target }, b) => ({
      logProbs: target.map((_, t) => wantedLogProbs[t * B + b]!),
      attention: target.map((_, t) => attention.subarray((b * T + t) * S, (b * T + t) * S + source.ids.length)),
    }));
  }

  release(): Promise<void> {
    return this.#programs.release();
  }
}

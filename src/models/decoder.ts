import type { Feeds, RuntimeOptions } from "../runtime/program.ts";
import { BeamDecoding } from "./decoder-beams.ts";
import { compileDecoding, type DecodingPrograms } from "./decoder-programs.ts";
import { columns, forcedFeeds, type SourcePieces, sourceFeeds } from "./feeds.ts";
import type { AnyModel } from "./model.ts";

// Padding moves the last bits of attention, so it follows from a sentence's own length, never from its neighbours'.
const paddedTo = (multiple: number) => (source: SourcePieces) => Math.ceil(source.ids.length / multiple) * multiple;
/** In the encoder, padding costs as much as a piece does. */
const encodedLength = paddedTo(8);
/** In the decoder it costs little, so sentences of very different lengths can share their steps. */
export const paddedLength = paddedTo(32);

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
    const shape = { length, width, choices: Math.min(likeliest, this.#vocabulary), start: this.#start };
    const { sourceMask } = sourceFeeds(sources, length);
    return new BeamDecoding(this.#programs, await this.#encode(sources, length), sourceMask, shape);
  }

  /** The context of all the sources, each of [length, sources, ...], from a run for each `encodedLength`. */
  async #encode(sources: readonly SourcePieces[], length: number): Promise<Float32Array[]> {
    const context: Float32Array[] = [];
    for (const S of new Set(sources.map(encodedLength))) {
      const places = [...sources.keys()].filter((place) => encodedLength(sources[place]!) === S);
      const [group, B] = [places.map((place) => sources[place]!), places.length];
      for (const [i, part] of (await this.#programs.encode(sourceFeeds(group, S), { B, S })).entries()) {
        const size = part.length / (S * B);
        context[i] ??= new Float32Array(length * sources.length * size);
        for (let row = 0; row < S * B; row++) {
          const to = Math.floor(row / B) * sources.length + places[row % B]!;
          context[i].set(part.subarray(row * size, (row + 1) * size), to * size);
        }
      }
    }
    return context;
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

import { add, concat, gather, linear, reshape } from "../graph/ops.ts";
import type { Ids, Tensor, Weight } from "../graph/tensor.ts";

// Sequences are time-major, [position, sentence, ...], so that a decoder's cache grows at its end.
// S: source positions, T: target positions, K: positions that the decoder looks back on, B: sentences.

/** Added to an attention score to hide a position. */
export const HIDDEN = -1e9;

export interface Source {
  readonly tokens: Ids; // [S, B]
  readonly actions: Ids; // [S, B]
  readonly positions: Ids; // [S]
  /** 0, or HIDDEN for padding. */
  readonly mask: Tensor; // [B, 1, 1, S]
}

export interface Target {
  /** The token before each one to be predicted. */
  readonly tokens: Ids; // [T, B]
  readonly positions: Ids; // [T]
  /** When decoding: `present` of all earlier steps, joined. K counts those positions, then these. */
  readonly past?: readonly Tensor[];
  readonly keyPositions: Ids; // [K]
  /** 0 where a position may see another, and HIDDEN elsewhere. */
  readonly mask: Tensor; // [B or 1, 1, T, K]
  /**
   * With `past`, the same ancestry for a recurrent network: the state that each position goes on from, as
   * `(p + 1) B + b` for position p of `past`, or `b` for the start.
   */
  readonly parents?: Ids; // [T, B]
  /** In training: the only pieces to score. The logits then count places in this list. */
  readonly shortlist?: Shortlist | undefined;
}

export interface Shortlist {
  readonly pieces: Ids; // [V]
  /** Added to their logits. */
  readonly bias: Tensor; // [V]
  /** Where each piece of the source is in the list. */
  readonly sourcePlaces: Ids; // [S, B]
}

/** h Mᵀ + bias, for the whole vocabulary or the target's shortlist. */
export function outputLayer(h: Tensor, { shortlist }: Target, matrix: Tensor, bias?: Tensor): Tensor {
  if (!shortlist) return bias ? add(linear(h, matrix), bias) : linear(h, matrix);
  const { pieces } = shortlist;
  const own = bias && reshape(gather(reshape(bias, [...bias.shape, 1]), pieces), pieces.shape);
  return add(linear(h, gather(matrix, pieces)), own ? add(own, shortlist.bias) : shortlist.bias);
}

/** A decoder's keys and values: `withPast` notes one of this step's, and joins it to those of earlier steps. */
export function cacheOf({ past, keyPositions }: Target) {
  const present: Tensor[] = [];
  function withPast(state: Tensor): Tensor {
    const earlier = past?.[present.length];
    present.push(state);
    return earlier ? concat(earlier, state, 0, keyPositions.shape[0]!) : state;
  }
  return { present, withPast };
}

export interface Decoded {
  readonly logits: Tensor; // [T, B, vocabulary]
  /** What later steps need of this one, each of [T, B, ...]. */
  readonly present: readonly Tensor[];
  /** Where each layer looks in the source, each of [B, heads, T, S]. */
  readonly attention: readonly Tensor[];
}

export type Dropout = (x: Tensor) => Tensor;
export const noDropout: Dropout = (x) => x;

/** An encoder-decoder steered by actions. Training and decoding know a model by this alone. */
export interface Network {
  readonly weights: readonly Weight[];
  /** The weights with one row for each piece of the vocabulary. */
  readonly vocabularyWeights: readonly Weight[];
  /** Weights that start at zero, and so have no size of their own to learn by, each with one that it is added to. */
  readonly sizedLike: ReadonlyMap<Weight, Weight>;
  /** The shape of each tensor of `present`, after its first two axes. */
  readonly stateShapes: readonly (readonly number[])[];
  /** Whether a position needs the state of the one before it. With `past`, it then decodes one step at a time. */
  readonly recurrent?: true;
  /** What the decoder reads of the source, each of [S, B, ...]. */
  encode(source: Source, dropout: Dropout): Tensor[];
  decode(context: readonly Tensor[], sourceMask: Tensor, target: Target, dropout: Dropout): Decoded;
}

// The inputs that training and decoding share, and the arrays that fill them.
import { input } from "../graph/ops.ts";
import type { Dim } from "../graph/tensor.ts";
import { HIDDEN, type Source, type Target } from "./network.ts";

/** The most pieces in a source or target, with its end token. */
export const MAX_PIECES = 160;

/** A sentence as the encoder reads it: piece ids, and for each a row of the action embedding. */
export type SourcePieces = { readonly ids: readonly number[]; readonly actions: readonly number[] };

export const sourceInputs = (): Source => ({
  tokens: input("sourceTokens", "int32", ["S", "B"]),
  actions: input("sourceActions", "int32", ["S", "B"]),
  positions: input("sourcePositions", "int32", ["S"]),
  mask: input("sourceMask", "float32", ["B", 1, 1, "S"]),
});

export const targetInputs = (keys: Dim, maskRows: Dim): Target => ({
  tokens: input("targetTokens", "int32", ["T", "B"]),
  positions: input("targetPositions", "int32", ["T"]),
  keyPositions: input("keyPositions", "int32", [keys]),
  mask: input("targetMask", "float32", [maskRows, 1, "T", keys]),
});

/** Sequences as the columns of a [length, sequences] array, padded with zeros. */
export function columns(sequences: readonly (readonly number[])[], length: number): Int32Array {
  const array = new Int32Array(length * sequences.length);
  for (const [b, sequence] of sequences.entries()) {
    for (const [position, value] of sequence.entries()) array[position * sequences.length + b] = value;
  }
  return array;
}

const counting = (length: number) => Int32Array.from({ length }, (_, i) => i);

export function sourceFeeds(sources: readonly SourcePieces[], length: number) {
  const sourceMask = new Float32Array(sources.length * length);
  for (const [b, { ids }] of sources.entries()) sourceMask.fill(HIDDEN, b * length + ids.length, (b + 1) * length);
  return {
    sourceTokens: columns(
      sources.map(({ ids }) => ids),
      length,
    ),
    sourceActions: columns(
      sources.map(({ actions }) => actions),
      length,
    ),
    sourcePositions: counting(length),
    sourceMask,
  };
}

/** Teacher forcing, for `targetInputs("T", 1)`: each position is given the true tokens before it. */
export function forcedFeeds(targets: readonly (readonly number[])[], length: number, start: number) {
  const targetMask = new Float32Array(length * length);
  for (let t = 0; t < length; t++) targetMask.fill(HIDDEN, t * length + t + 1, (t + 1) * length);
  return {
    targetTokens: columns(
      targets.map((ids) => [start, ...ids.slice(0, -1)]),
      length,
    ),
    targetPositions: counting(length),
    keyPositions: counting(length),
    targetMask,
  };
}

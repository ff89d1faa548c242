import type { Action } from "../actions/action.ts";
import type { SourcePieces } from "../models/feeds.ts";

/** All that decoding knows of a test row. The reference is not part of it. */
export interface Prompt {
  /** As it is scored. */
  readonly source: string;
  /** The output that would be a copy, with its end piece. */
  readonly copy: readonly number[];
  /** The most pieces of an output, with its end piece. */
  readonly maxLength: number;
  /** The encoder's input, given an action for each of the source's words or pieces. */
  marked(actions: readonly Action[]): SourcePieces;
  /** The gold actions, were this output the reference. */
  actionsFor(output: readonly number[]): Action[];
  /** An output as it is scored. */
  textOf(output: readonly number[]): string;
}

/** A test row, after a model's preprocessing. */
export interface Task {
  readonly prompt: Prompt;
  readonly target: string;
  readonly gold: readonly Action[];
}

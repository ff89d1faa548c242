// All that search knows of a model.

export interface Row {
  /** The row of the step before that this one goes on from. The first step has one row, and no parent. */
  readonly parent: number | undefined;
  /** Undefined at the first step. */
  readonly piece: number | undefined;
  /** Pieces to be scored however unlikely they are. */
  readonly wanted: readonly number[];
}

export type Choice = { readonly piece: number; readonly logProb: number };

/** The decoding of a batch of sentences, a piece at a time. */
export interface Decoding {
  /**
   * Takes each sentence's rows, and gives each row's choices: its likeliest pieces, best first, then any other wanted
   * ones. A sentence without rows is over.
   */
  step(rows: readonly (readonly Row[])[]): Promise<Choice[][][]>;
}

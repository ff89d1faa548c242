import type { Answer } from "../../src/server/calls.ts";

/** How far the model has got, where the page has to fetch it. */
export type Loading =
  | { readonly stage: "downloading"; readonly bytes: number; readonly total: number | undefined }
  | { readonly stage: "ready" }
  | { readonly stage: "failed"; readonly message: string };

/** A way to the model. */
export interface Connection {
  /** Tells the writer where the text goes. */
  readonly privacy: string;
  readonly answer: Answer;
  close?(): void;
}

export type Connect = (options: { token: string; onLoading(loading: Loading): void }) => Connection;

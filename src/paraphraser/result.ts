import type { Span } from "../text/span.ts";

/** Why a sentence is unchanged, or a mark unmet. docs/control.md explains each. Later releases may add more. */
export type Reason =
  "all-kept" | "not-prose" | "not-english" | "protected" | "too-long" | "no-safe-rewrite" | "soft" | (string & {});

/** Where the model looked as it wrote each word: `weights[i][j]` is the share of output word i on source word j. */
export type Attention = {
  source: (Span & { action: "keep" | "change" | "optional" })[];
  output: Span[];
  weights: number[][];
};

export type Candidate = {
  text: string;
  /** Higher is better, within one result. */
  score: number;
  unchanged: boolean;
  /** Why it is unchanged. */
  reason?: Reason;
  /** Where each Keep mark landed. */
  kept: { source: Span; output: Span }[];
  unmet: (Span & { action: "keep" | "change"; text: string; reason: Reason })[];
  /** On a sentence's candidates, with the `attention` option. */
  attention?: Attention;
};

export type Result = {
  source: string;
  /** Distinct, best first, at most n. */
  candidates: Candidate[];
  /** Spans in a sentence's candidates count from that sentence's start. */
  sentences: (Span & { candidates: Candidate[] })[];
};

import { wordTokenize } from "../text/treebank.ts";
import { bleu, ibleu } from "./bleu.ts";
import type { Meteor } from "./meteor.ts";
import { rouge } from "./rouge.ts";

/** A sentence, its reference paraphrase, and the paraphrase to judge. */
export type Row = { readonly source: string; readonly target: string; readonly output: string };

/** Each metric's key and its name in the paper, in the order of reports. */
export const METRICS = {
  ibleu08: "iBLEU-0.8",
  ibleu09: "iBLEU-0.9",
  bleu2: "BLEU-2",
  bleu3: "BLEU-3",
  bleu4: "BLEU-4",
  meteor: "METEOR",
  rouge1: "ROUGE-1",
  rouge2: "ROUGE-2",
  rougeL: "ROUGE-L",
} as const;

export type MetricName = keyof typeof METRICS;
export const METRIC_NAMES = Object.keys(METRICS) as readonly MetricName[];

/** METEOR is null when it was left out. */
export type ByMetric<T> = { readonly [Name in MetricName]: Name extends "meteor" ? T | null : T };

/** In percent. */
export type Scores = ByMetric<number>;

export function scoreRow(row: Row, meteor: Meteor | null): Scores {
  const output = wordTokenize(row.output);
  const target = wordTokenize(row.target);
  const toTarget = bleu(output, target);
  const toSource = bleu(output, wordTokenize(row.source));
  return {
    ibleu08: ibleu(0.8, toTarget.bleu4, toSource.bleu4),
    ibleu09: ibleu(0.9, toTarget.bleu4, toSource.bleu4),
    ...toTarget,
    meteor: meteor?.(output, target) ?? null,
    ...rouge(row.output, row.target),
  };
}

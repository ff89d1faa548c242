// A cell's results over its seeds, and whether two cells differ by more than the noise.
import type { MetricName } from "../metrics/scores.ts";
import { PAPER_MIX } from "../train/recipe.ts";
import type { Cell } from "./grid.ts";
import { DATA_NAMES } from "./published.ts";
import { evaluationIn, type Job, type StoredReport } from "./results.ts";

export const average = (values: readonly number[]): number => values.reduce((a, b) => a + b, 0) / values.length;

/** The seeds of a cell that have an evaluation, each with it. */
export const seedsOf = (jobs: readonly Job[], cell: Cell, actions = "optional", decoding = "beam") =>
  jobs.flatMap((job) => {
    const evaluation = job.cell === cell ? evaluationIn(job, actions, decoding) : undefined;
    return evaluation ? [{ ...job.result!, evaluation }] : [];
  });

/** Undefined without a value from every report. One report has no deviation. */
export function spread(reports: readonly StoredReport[], metric: MetricName) {
  const values = reports.flatMap((report) => report[metric] ?? []);
  if (values.length === 0 || values.length < reports.length) return undefined;
  const mean = average(values);
  const squares = values.reduce((total, value) => total + (value - mean) ** 2, 0);
  return { mean, deviation: values.length > 1 ? Math.sqrt(squares / (values.length - 1)) : undefined };
}

export const intervalOf = (reports: readonly StoredReport[]) => ({
  low: average(reports.map(({ intervals }) => intervals.ibleu08.low)),
  high: average(reports.map(({ intervals }) => intervals.ibleu08.high)),
});

/** A cell's data, as the paper's tables key it. Another training file makes it data that the paper does not have. */
export const dataOf = ({ data, train }: Cell): string =>
  train === "train.tsv" ? data : `${DATA_NAMES[data] ?? data}, ${train}`;

function percentages(mix: typeof PAPER_MIX): string {
  const shares = [mix.gold, mix.copy, mix.optional, ...(mix.partial > 0 ? [mix.partial] : [])];
  return shares.map((share) => Math.round((100 * share) / (average(shares) * shares.length))).join("/");
}

export const STANDARD_MIX = percentages(PAPER_MIX);

/** Gold, copy and optional, as `20/10/70`. A cell that has no mix counts as having the paper's. */
export const mixOf = ({ recipe }: Cell): string =>
  recipe && recipe.network?.actions !== "none" ? percentages(recipe.mix) : STANDARD_MIX;

/** Whether two cells train alike, but for their actions and mix. */
export function areAlike(a: Cell, b: Cell): boolean {
  const rest = ({ recipe, rows, data, train }: Cell) =>
    JSON.stringify([data, train, rows, { ...recipe, mix: 0, network: { ...recipe?.network, actions: 0 } }]);
  return a.recipe !== undefined && rest(a) === rest(b);
}

/**
 * a's iBLEU-0.8 less b's, and the 95% margin of that. The margin has each cell's bootstrap error and its seeds' error.
 * A cell with one seed borrows the largest deviation among those that train alike.
 */
export function difference(jobs: readonly Job[], a: Cell, b: Cell) {
  const reportsOf = (cell: Cell) => seedsOf(jobs, cell).map(({ evaluation }) => evaluation);
  const [first, second] = [a, b].map((cell) => spread(reportsOf(cell), "ibleu08"));
  if (!first || !second) return undefined;
  const known = jobs.flatMap(({ cell }) =>
    areAlike(cell, a) ? (spread(reportsOf(cell), "ibleu08")?.deviation ?? []) : [],
  );
  const variance = (reports: readonly StoredReport[], deviation = Math.max(0, ...known)) => {
    const { low, high } = intervalOf(reports);
    return ((high - low) / (2 * 1.96)) ** 2 + deviation ** 2 / reports.length;
  };
  const margin = 1.96 * Math.sqrt(variance(reportsOf(a), first.deviation) + variance(reportsOf(b), second.deviation));
  return { gap: first.mean - second.mean, margin, hasSeeds: known.length > 0 };
}

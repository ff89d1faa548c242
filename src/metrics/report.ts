import { z } from "zod";
import { InputError, messageOf } from "../errors.ts";
import { bootstrap, type Interval, mean } from "./bootstrap.ts";
import { loadMeteor } from "./meteor.ts";
import { type ByMetric, METRIC_NAMES, type Row, type Scores, scoreRow } from "./scores.ts";
import { findDatabase } from "./wordnet.ts";

export type ScoreOptions = {
  /** False leaves METEOR null, and needs no WordNet. Default: true. */
  readonly meteor?: boolean;
  /** Bootstrap resamples; 0 leaves the intervals null. Default: 1000. */
  readonly resamples?: number;
  /** Seeds the bootstrap. Default: 0. */
  readonly seed?: number;
};

/** The mean of each metric over the rows. */
export type Report = Scores & {
  readonly rows: number;
  /** 95% bootstrap intervals of the means. */
  readonly intervals: ByMetric<Interval> | null;
  /** The settings behind the numbers, to be quoted with them. */
  readonly signature: string;
};

const meteorOption = { meteor: z.boolean().default(true) };
const rowOptions = z.strictObject(meteorOption);
export const reportOptions = z.strictObject({
  ...meteorOption,
  resamples: z.int().min(0).max(1_000_000).default(1000),
  seed: z.uint32().default(0),
});

/** Each row's own scores, on its text as it stands. */
export async function scoreEach(rows: Iterable<Row>, options: Pick<ScoreOptions, "meteor"> = {}): Promise<Scores[]> {
  const meteor = checked(rowOptions, options).meteor ? await loadMeteor() : null;
  return Array.from(rows, (row, index) => {
    const missing = (["source", "target", "output"] as const).find((field) => typeof row?.[field] !== "string");
    if (missing) throw new InputError("bad-row", `Row ${index + 1} needs a string "${missing}".`);
    return scoreRow(row, meteor);
  });
}

/** The paper's metrics, averaged over the rows, on their text as it stands. */
export async function score(rows: Iterable<Row>, options: ScoreOptions = {}): Promise<Report> {
  const settings = checked(reportOptions, options);
  const scores = await scoreEach(rows, { meteor: settings.meteor });
  if (scores.length === 0) throw new InputError("no-rows", "There are no rows to score.");
  const names = METRIC_NAMES.filter((name) => settings.meteor || name !== "meteor");
  const columns = names.map((name) => Float64Array.from(scores, (row) => row[name]!));
  const byMetric = <T>(values: readonly T[]) =>
    Object.fromEntries(METRIC_NAMES.map((name) => [name, values[names.indexOf(name)] ?? null])) as ByMetric<T>;
  return {
    ...byMetric(columns.map(mean)),
    rows: scores.length,
    intervals: settings.resamples > 0 ? byMetric(bootstrap(columns, settings.resamples, settings.seed)) : null,
    signature: signatureOf(settings),
  };
}

/** WordNet is absent by default, and the other eight metrics are still worth having. */
export function hasWordNet(onWarning: (message: string) => void): boolean {
  try {
    findDatabase();
    return true;
  } catch (error) {
    onWarning(`${messageOf(error)} METEOR is left out.`);
    return false;
  }
}

// Raise `v` with any change that moves a score or an interval.
const signatureOf = ({ meteor, resamples, seed }: Required<ScoreOptions>): string =>
  [
    "parakeep",
    "mean:sentence",
    "tok:nltk",
    "case:mixed",
    "smooth:7",
    `wordnet:${meteor ? "3.0" : "none"}`,
    ...(resamples > 0 ? [`bs:${resamples}`, `seed:${seed}`] : []),
    "v:1",
  ].join("|");

function checked<T>(schema: z.ZodType<T>, options: unknown): T {
  const result = schema.safeParse(options, { reportInput: true });
  if (result.success) return result.data;
  const { path, input, message } = result.error.issues[0]!;
  const subject = path.length > 0 ? `option ${path.join(".")} (${String(input)})` : "options";
  throw new InputError("bad-option", `Bad scoring ${subject}. ${message}.`);
}

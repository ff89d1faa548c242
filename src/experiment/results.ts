// A job is a cell with one of its seeds. Its result is one small file, which is all that skipping and reports need.
import { existsSync } from "node:fs";
import { mkdir } from "node:fs/promises";
import { dirname, join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { z } from "zod";
import { SETTINGS } from "../actions/settings.ts";
import { reading } from "../errors.ts";
import { writeFileAtomic } from "../formats/atomic.ts";
import { readText } from "../formats/decode.ts";
import { METRIC_NAMES } from "../metrics/scores.ts";
import { parseWith, refuseNewer } from "../schema.ts";
import { METHODS } from "../search/method-names.ts";
import type { Cell, Grid } from "./grid.ts";

const VERSION = 1;

const report = z.looseObject({
  ...(Object.fromEntries(METRIC_NAMES.map((name) => [name, z.number().nullable()])) as Record<
    (typeof METRIC_NAMES)[number],
    z.ZodNullable<z.ZodNumber>
  >),
  rows: z.int(),
  intervals: z.looseObject({ ibleu08: z.object({ low: z.number(), high: z.number() }) }),
  signature: z.string(),
});
export type StoredReport = z.infer<typeof report>;

const cases = z.strictObject({
  outputs: z.array(z.string()),
  /** For each panel of Figure 3: the piece being written, the source's pieces, and each head's share for each. */
  attention: z.array(
    z.strictObject({ piece: z.string(), source: z.array(z.string()), heads: z.array(z.array(z.number())) }),
  ),
});
export type Cases = z.infer<typeof cases>;

const resultSchema = z.strictObject({
  format: z.literal("parakeep-result"),
  version: z.literal(VERSION),
  settings: z.unknown(),
  parameters: z.int().optional(),
  pairsSeen: z.int().optional(),
  evaluations: z.array(
    report.extend({ actions: z.enum(SETTINGS), decoding: z.enum(METHODS), unseen: report.nullable() }),
  ),
  cases: cases.optional(),
});
export type Result = z.infer<typeof resultSchema>;

export interface Job {
  /** Its place in the grid, and so in a job array. */
  readonly index: number;
  readonly name: string;
  readonly cell: Cell;
  readonly seed: number;
  readonly file: string;
  /** What is stored so far, if it was made with the cell's present settings. */
  result: Result | undefined;
  readonly stale: boolean;
}

async function readResult(file: string): Promise<Result | undefined> {
  if (!existsSync(file)) return undefined;
  const text = await readText(file);
  return reading("bad-result", `Cannot use ${file}`, () => {
    const json: unknown = JSON.parse(text);
    refuseNewer(json, VERSION);
    return parseWith(resultSchema, json);
  });
}

export function jobsOf({ folder, cells }: Grid): Promise<Job[]> {
  const jobs = cells.flatMap((cell) => cell.seeds.map((seed) => ({ cell, seed, name: `${cell.name}.${seed}` })));
  return Promise.all(
    jobs.map(async (job, index) => {
      const file = join(folder, "results", `${job.name}.json`);
      const stored = await readResult(file);
      const stale = stored !== undefined && !isDeepStrictEqual(stored.settings, job.cell.settings);
      return { ...job, index, file, stale, result: stale ? undefined : stored };
    }),
  );
}

export const emptyResult = ({ settings }: Cell): Result => ({
  format: "parakeep-result",
  version: VERSION,
  settings,
  evaluations: [],
});

export async function saveResult(job: Job, { settings, ...rest }: Result): Promise<void> {
  const rounded = JSON.parse(JSON.stringify(rest), (_, value) =>
    typeof value === "number" ? +value.toFixed(4) : value,
  );
  job.result = parseWith(resultSchema, { ...rounded, settings });
  await mkdir(dirname(job.file), { recursive: true });
  await writeFileAtomic(job.file, `${JSON.stringify(job.result)}\n`);
}

export const evaluationIn = ({ result }: Job, actions: string, decoding: string) =>
  result?.evaluations.find((done) => done.actions === actions && done.decoding === decoding);

/** The evaluations that the job still lacks. */
export const lacking = (job: Job) =>
  job.cell.actions
    .flatMap((actions) => job.cell.decodings.map((decoding) => ({ actions, decoding })))
    .filter(({ actions, decoding }) => !evaluationIn(job, actions, decoding));

export const isFinished = (job: Job): boolean => lacking(job).length === 0 && (!job.cell.cases || !!job.result?.cases);

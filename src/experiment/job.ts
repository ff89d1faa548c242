// Runs one job as far as it may: training, then each evaluation, with the result saved after each.
import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { rm } from "node:fs/promises";
import { join } from "node:path";
import { InputError } from "../errors.ts";
import { asScored, decodingOf, outputsOf } from "../evaluate/evaluate.ts";
import { lookupTable, scoreWithUnseen } from "../evaluate/memory.ts";
import { type Pair, readPairs } from "../formats/pairs.ts";
import type { Row } from "../metrics/scores.ts";
import { bertTokenizer } from "../models/bert.ts";
import { Decoder } from "../models/decoder.ts";
import { readAnyModel } from "../models/folder.ts";
import { parameterCount } from "../models/model.ts";
import { FILES } from "../models/parts.ts";
import type { RuntimeOptions } from "../runtime/program.ts";
import { WordPiece } from "../text/wordpiece.ts";
import { CHECKPOINT } from "../train/checkpoint.ts";
import { train } from "../train/train.ts";
import { casesOf } from "./cases.ts";
import type { Cell } from "./grid.ts";
import { emptyResult, type Job, lacking, type Result, saveResult } from "./results.ts";

/** What all the jobs of one command share. */
export interface Sitting {
  readonly data: string;
  readonly runs: string;
  readonly bert: string;
  readonly meteor: boolean;
  readonly runtime: RuntimeOptions;
  /** Pauses training, and abandons an evaluation. */
  readonly signal: AbortSignal;
  minutesLeft(): number;
  onProgress(done: number, total: number, note: string): void;
  onWarning(message: string): void;
}

export const tablesOf = (cell: Cell, data: string) => ({
  train: join(data, cell.data, cell.train),
  valid: join(data, cell.data, "valid.tsv"),
  test: join(data, cell.data, "test.tsv"),
});

export const mayGoOn = ({ signal, minutesLeft }: Sitting): boolean => !signal.aborted && minutesLeft() > 0;

/** The folder of the job's model, or undefined if its training is paused. */
async function trained(job: Job, sitting: Sitting): Promise<string | undefined> {
  const { cell, seed, name } = job;
  const { bert, runtime, signal, onWarning } = sitting;
  // Another recipe gets another folder, so that an old run is never taken for its own.
  const digest = createHash("sha256")
    .update(JSON.stringify([cell.data, cell.train, cell.fields]))
    .digest("hex");
  const out = join(sitting.runs, `${name}.${digest.slice(0, 8)}`);
  if (existsSync(join(out, FILES.config)) && !existsSync(join(out, CHECKPOINT))) return out;
  const [tables, minutes] = [tablesOf(cell, sitting.data), sitting.minutesLeft()];
  if (minutes <= 0) return undefined;
  const { outcome } = await train(tables.train, {
    ...{ out, valid: tables.valid, recipe: { ...cell.fields, seed, bert }, resume: true, signal, onWarning },
    ...runtime,
    maxMinutes: Number.isFinite(minutes) ? minutes : undefined,
    onProgress: ({ step, steps, loss }) => sitting.onProgress(step, steps, `${name}, loss ${loss.toFixed(3)}`),
  });
  if (outcome === "paused") return undefined;
  // Evaluations that outlived their model belong to other weights.
  await saveResult(job, emptyResult(cell));
  await rm(join(out, CHECKPOINT));
  return out;
}

type Wanted = ReturnType<typeof lacking>[number];

async function record(job: Job, wanted: Wanted, rows: readonly Row[], train: readonly Pair[], meteor: boolean) {
  const result = job.result ?? emptyResult(job.cell);
  const evaluation = { ...wanted, ...(await scoreWithUnseen(rows, train, meteor)) };
  await saveResult(job, {
    ...result,
    evaluations: [...result.evaluations, evaluation as Result["evaluations"][number]],
  });
}

async function pairsOf({ cell }: Job, tokenizer: WordPiece, { data, onWarning }: Sitting) {
  const tables = tablesOf(cell, data);
  return {
    test: (await readPairs(tables.test, { onWarning })).slice(0, cell.rows),
    train: asScored(await readPairs(tables.train, { onWarning }), tokenizer),
  };
}

async function runBaseline(job: Job, sitting: Sitting): Promise<void> {
  const tokenizer = await bertTokenizer(sitting.bert, sitting.onWarning);
  const { test, train } = await pairsOf(job, tokenizer, sitting);
  const outputFor = lookupTable(job.cell.baseline === "lookup" ? train : []);
  const rows = asScored(test, tokenizer).map((pair) => ({ ...pair, output: outputFor(pair.source) }));
  await record(job, lacking(job)[0]!, rows, train, sitting.meteor);
}

export async function runJob(job: Job, sitting: Sitting): Promise<void> {
  const { cell, seed, name } = job;
  if (cell.baseline) return runBaseline(job, sitting);
  const folder = cell.folder ?? (await trained(job, sitting));
  if (!folder || !mayGoOn(sitting)) return;
  const model = await readAnyModel(folder);
  const { config, tokenizer } = model;
  if (!(tokenizer instanceof WordPiece))
    throw new InputError("bad-grid", `${folder} lacks the paper's preprocessing, so its scores would not compare.`);
  const { test, train } = await pairsOf(job, tokenizer, sitting);
  job.result = {
    ...(job.result ?? emptyResult(cell)),
    parameters: parameterCount(config),
    pairsSeen: config.pairsSeen,
  };
  const decoder = await Decoder.open(model, sitting.runtime);
  try {
    if (cell.cases && !job.result.cases) {
      const cases = await casesOf({ ...model, tokenizer }, decoder, decodingOf(model, {}), sitting.runtime);
      await saveResult(job, { ...job.result, cases });
    }
    for (const wanted of lacking(job)) {
      if (!mayGoOn(sitting)) return;
      const { actions, decoding: method } = wanted;
      const onProgress = (done: number) => {
        sitting.signal.throwIfAborted();
        sitting.onProgress(done, test.length, `${name}, ${actions}, ${method}`);
      };
      const rows = await outputsOf(model, decoder, test, {
        actions,
        decoding: decodingOf(model, { method }),
        seed,
        onProgress,
      });
      await record(job, wanted, rows, train, sitting.meteor);
    }
  } catch (error) {
    if (!sitting.signal.aborted || error !== sitting.signal.reason) throw error;
  } finally {
    await decoder.release();
  }
}

import { createReadStream } from "node:fs";
import { rm } from "node:fs/promises";
import { InputError } from "../errors.ts";
import { isFileOutput, refuseOverwrite, writeFileAtomic } from "../formats/atomic.ts";
import { digestOf } from "../models/digest.ts";
import { BUNDLED_MODEL } from "../models/folder.ts";
import type { Dataset } from "./dataset.ts";
import type { Example, Variant } from "./example.ts";
import { survey, type Tally, writeAugmented } from "./merge.ts";
import { appendToShard, type Header, rangeOf, readShard, resumeShard, STAMP } from "./shard.ts";
import { findVariants, type Rewriter } from "./variants.ts";

export interface Job {
  readonly input: string;
  readonly output: string;
  readonly n: number;
  readonly column?: string | undefined;
  /** Which part of the job to do, from 1. The output is then a shard. */
  readonly shard?: { readonly shard: number; readonly shards: number } | undefined;
  /** The folder of the model that `load` loads. */
  readonly model?: string | undefined;
  load(): Promise<Rewriter>;
  onProgress(done: number, total: number): void;
  onResume(done: number, total: number): void;
}

async function* examplesBetween(dataset: Dataset, first: number, end: number): AsyncIterable<Example> {
  let index = 0;
  for await (const { example } of dataset()) {
    if (index >= end) return;
    if (example && index++ >= first) yield example;
  }
}

/** Augments a file, saving its progress beside the output and resuming from there. A shard has no tally. */
export async function runJob(job: Job): Promise<Tally | undefined> {
  const { input, output, n, column } = job;
  const progress = `${output}.partial`;
  await refuseOverwrite(output, [input]);
  const isFile = await isFileOutput(output);
  if (isFile) await refuseOverwrite(progress, [input]);
  else if (job.shard) throw new InputError("bad-usage", "A shard needs a file of its own. Name one with --output.");
  const file = await survey(input, column);
  const rewriter = await job.load();

  async function* work({ first, end }: { first: number; end: number }, already: number): AsyncIterable<Variant[]> {
    let done = already;
    for await (const variants of findVariants(examplesBetween(file.dataset, first + already, end), { n }, rewriter)) {
      yield variants;
      job.onProgress(++done, end - first);
    }
  }
  if (!isFile) return writeAugmented(file, work({ first: 0, end: file.examples }, 0), job);

  const model = await digestOf(job.model ?? BUNDLED_MODEL);
  const { shard = 1, shards = 1 } = job.shard ?? {};
  const header: Header = { ...STAMP, input: file.hash, model, column, n, examples: file.examples, shard, shards };
  const range = rangeOf(header);
  const done = await resumeShard(progress, header);
  if (done > 0) job.onResume(done, range.end - range.first);
  await appendToShard(progress, range.first + done, work(range, done));

  let tally: Tally | undefined;
  if (job.shard) await writeFileAtomic(output, createReadStream(progress));
  else tally = await writeAugmented(file, readShard(progress, header), job);
  await rm(progress);
  return tally;
}

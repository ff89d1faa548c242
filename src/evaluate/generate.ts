import { actionsUnder, type Setting } from "../actions/settings.ts";
import type { Row } from "../metrics/scores.ts";
import { type Decoder, paddedLength } from "../models/decoder.ts";
import { randomFrom } from "../random.ts";
import type { DecodingSettings } from "../search/methods.ts";
import { DECODE, type Job } from "./methods.ts";
import type { Task } from "./task.ts";

export interface Generation {
  readonly actions: Setting;
  readonly decoding: DecodingSettings;
  /** Of random actions, and of samples. */
  readonly seed: number;
  /** Told how many rows are done. What it throws ends the work. */
  readonly onProgress?: ((done: number) => void) | undefined;
}

/** Larger batches are no faster, and take more memory. */
const BATCH_ROWS = 256;

/** Each task with its output, as they are scored. A row's output does not depend on the other rows. */
export async function generate(decoder: Decoder, tasks: readonly Task[], generation: Generation): Promise<Row[]> {
  const { decoding, seed, onProgress } = generation;
  const jobs = tasks.map(({ prompt, gold }): Job => {
    const random = randomFrom(seed, "generate", prompt.source);
    return { prompt, actions: actionsUnder(generation.actions, gold, random), random };
  });
  const lengths = jobs.map(({ prompt, actions }) => paddedLength(prompt.marked(actions)));
  // Sources of like length have outputs that end at about the same step.
  const order = [...jobs.keys()].sort((a, b) => jobs[a]!.prompt.copy.length - jobs[b]!.prompt.copy.length);
  const most = Math.ceil(BATCH_ROWS / Math.max(decoding.beam, 4));
  const outputs: string[] = [];
  onProgress?.(0);
  for (let done = 0; done < order.length; ) {
    const batch = order.slice(done, done + most).filter((i) => lengths[i] === lengths[order[done]!]);
    const written = await DECODE[decoding.method](
      decoder,
      batch.map((i) => jobs[i]!),
      decoding,
    );
    for (const [at, i] of batch.entries()) outputs[i] = jobs[i]!.prompt.textOf(written[at]!);
    done += batch.length;
    onProgress?.(done);
  }
  return tasks.map(({ prompt, target }, i) => ({ source: prompt.source, target, output: outputs[i]! }));
}

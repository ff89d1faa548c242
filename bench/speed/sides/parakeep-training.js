// Our side of the training rows: the trainer's own steps, without validation or checkpoints.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Batches } from "../../../dist/train/batches.js";
import { Run } from "../../../dist/train/run.js";
import { setUp } from "../../../dist/train/setup.js";
import { serve } from "./serve.js";

await serve(async ({ pairs, from, threads, steps, recipe: fields }) => {
  const out = mkdtempSync(join(tmpdir(), "parakeep-bench-"));
  const { state, data } = await setUp(pairs, { out, from, recipe: fields, onWarning() {} }).finally(() =>
    rmSync(out, { recursive: true }),
  );
  const { model, recipe } = state;
  const run = await Run.open(state, { sets: data.sets, valid: [] }, { threads });
  const drawn = new Batches(data.sets, model.tokenizer, recipe, recipe.steps);
  const batches = Array.from({ length: steps + 1 }, (_, step) => drawn.at(step));
  // The run draws the batch that a request holds by itself, from the same seed.
  async function answer(batch) {
    const before = state.progress.pairs;
    const { loss, pairs } = await run.step();
    if (pairs - before !== batch.length) throw new Error("The sides took different batches.");
    return { loss, count: batch.length };
  }
  return { ready: { recipe, network: model.config.network, batches }, answer };
});

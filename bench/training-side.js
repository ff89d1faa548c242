// Our side of training.js: the trainer's own steps, without validation or checkpoints.
import { createInterface } from "node:readline";
import { importModel } from "../dist/models/hugging-face.js";
import { Run } from "../dist/train/run.js";
import { initialParameters } from "../dist/train/tuning.js";

let run;
let pairsBefore = 0;
for await (const line of createInterface({ input: process.stdin })) {
  if (!run) {
    const { folder, threads, sets, recipe } = JSON.parse(line);
    const model = await importModel(folder);
    const progress = { step: 0, pairs: 0, seconds: 0, stale: 0 };
    const state = { model, recipe, parameters: initialParameters(model, recipe), progress };
    run = await Run.open(state, { sets, valid: [] }, { threads });
    console.log("{}");
    continue;
  }
  // The run draws the batch that the line holds by itself, from the same seed.
  const began = performance.now();
  const { loss, pairs } = await run.step();
  const seconds = (performance.now() - began) / 1000;
  console.log(
    JSON.stringify({ seconds, loss, pairs: pairs - pairsBefore, peakBytes: 1024 * process.resourceUsage().maxRSS }),
  );
  pairsBefore = pairs;
}
await run?.release();

import { generate } from "../evaluate/generate.ts";
import { paperTask } from "../evaluate/task-paper.ts";
import { score } from "../metrics/report.ts";
import type { Decoder } from "../models/decoder.ts";
import { randomFrom } from "../random.ts";
import { decodingSettings } from "../search/methods.ts";
import { WordPiece } from "../text/wordpiece.ts";
import type { RunState } from "./checkpoint.ts";
import type { TrainingPair } from "./data.ts";
import { drawExample } from "./examples.ts";
import type { Objective } from "./objective.ts";

export type Validation = { readonly loss: number; readonly ibleu?: number | undefined };

export const isBetter = (latest: Validation, best: Validation): boolean =>
  latest.ibleu === undefined || best.ibleu === undefined ? latest.loss < best.loss : latest.ibleu > best.ibleu;

/** As the fields of a step's progress or of a run's result. */
export function reported(validation: Validation | undefined): { validLoss?: number; validIbleu?: number } {
  if (!validation) return {};
  const { loss, ibleu } = validation;
  return ibleu === undefined ? { validLoss: loss } : { validLoss: loss, validIbleu: ibleu };
}

/** Judges the weights as they are when it is called. iBLEU is that of plain beam search, with no marks. */
export function validator(
  pairs: readonly TrainingPair[],
  { model: { tokenizer }, recipe }: RunState,
  objective: Objective,
  decoder: Decoder | undefined,
): () => Promise<Validation> {
  const examples = pairs.map((pair, i) => drawExample(pair, tokenizer, recipe, randomFrom(recipe.seed, "valid", i)));
  return async () => {
    const loss = await objective.loss(examples);
    if (recipe.validateBy !== "ibleu" || !decoder || !(tokenizer instanceof WordPiece)) return { loss };
    const tasks = pairs.map((pair) => paperTask(pair, tokenizer));
    const decoding = decodingSettings.parse({ ...recipe.decoding, method: "beam" });
    const rows = await generate(decoder, tasks, { actions: "optional", decoding, seed: recipe.seed });
    return { loss, ibleu: (await score(rows, { meteor: false, resamples: 0 })).ibleu08 };
  };
}

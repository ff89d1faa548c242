import { InputError } from "../errors.ts";
import type { Pair } from "../formats/pairs.ts";
import type { Row } from "../metrics/scores.ts";
import type { Decoder } from "../models/decoder.ts";
import { type AnyModel, hasActions } from "../models/model.ts";
import { type DecodingSettings, decodingSettings } from "../search/methods.ts";
import { WordPiece } from "../text/wordpiece.ts";
import { type Generation, generate } from "./generate.ts";
import { paperTask } from "./task-paper.ts";
import { typedTask } from "./task-typed.ts";

type Chosen = { readonly [Field in keyof DecodingSettings]?: DecodingSettings[Field] | undefined };

/** What the model's folder records, except where something else is chosen. */
export function decodingOf({ config }: AnyModel, chosen: Chosen): DecodingSettings {
  const given = Object.entries(chosen).filter(([, value]) => value !== undefined);
  return decodingSettings.parse({ ...config.decoding, ...Object.fromEntries(given) });
}

/** The pairs after a tokenizer's preprocessing. */
export const asScored = (pairs: readonly Pair[], tokenizer: AnyModel["tokenizer"]): readonly Pair[] =>
  tokenizer instanceof WordPiece
    ? pairs.map(({ source, target }) => ({
        source: tokenizer.read(source).scored,
        target: tokenizer.read(target).scored,
      }))
    : pairs;

/** A model's output for each pair, with the pair as it is scored. */
export async function outputsOf(
  { config, tokenizer }: AnyModel,
  decoder: Decoder,
  pairs: readonly Pair[],
  generation: Generation,
): Promise<Row[]> {
  const { actions, decoding } = generation;
  if (!hasActions(config) && (actions !== "optional" || decoding.method === "action-search")) {
    const asked = actions === "optional" ? `the decoding ${decoding.method}` : `the setting ${actions}`;
    throw new InputError("no-actions", `This model was trained without actions, so it cannot use ${asked}.`);
  }
  const tasks = pairs.map((pair) =>
    tokenizer instanceof WordPiece ? paperTask(pair, tokenizer) : typedTask(pair, tokenizer),
  );
  return generate(decoder, tasks, generation);
}

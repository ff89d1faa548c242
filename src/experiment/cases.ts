// The paper's case study: Table 3, and the attention of Figure 3.
import { ACTIONS, type Action, LETTERS } from "../actions/action.ts";
import { DECODE } from "../evaluate/methods.ts";
import { paperTask } from "../evaluate/task-paper.ts";
import type { Decoder } from "../models/decoder.ts";
import { forcedFeeds, type SourcePieces, sourceFeeds, sourceInputs, targetInputs } from "../models/feeds.ts";
import { type Model, networkOf } from "../models/model.ts";
import { noDropout } from "../models/network.ts";
import { randomFrom } from "../random.ts";
import { compile, type RuntimeOptions } from "../runtime/program.ts";
import type { DecodingSettings } from "../search/methods.ts";
import type { WordPiece } from "../text/wordpiece.ts";
import { TABLE_3 } from "./published.ts";
import type { Cases } from "./results.ts";

/** A word's letter goes to each of its pieces. */
function actionsOf(source: string, letters: string, tokenizer: WordPiece): Action[] {
  let word = -1;
  return tokenizer.read(source).ids.map((id) => {
    if (!tokenizer.nameOf(id).startsWith("##")) word++;
    return ACTIONS.find((action) => LETTERS[action] === letters[word])!;
  });
}

export async function casesOf(
  { config, tokenizer, weights }: Model<WordPiece>,
  decoder: Decoder,
  decoding: DecodingSettings,
  runtime: RuntimeOptions,
): Promise<Cases> {
  const nameOf = (row: number) => tokenizer.nameOf(tokenizer.pieces[row]!);
  const written: { source: SourcePieces; output: readonly number[] }[] = [];
  for (const { source, letters } of TABLE_3) {
    const { prompt } = paperTask({ source, target: source }, tokenizer);
    const actions = actionsOf(source, letters, tokenizer);
    const [output] = await DECODE.beam(decoder, [{ prompt, actions, random: randomFrom() }], decoding);
    written.push({ source: prompt.marked(actions), output: output! });
  }

  // The figure shows the second layer, at the second piece of the first two outputs.
  const [network, inputs] = [networkOf(config), sourceInputs()];
  const layers = network.decode(
    network.encode(inputs, noDropout),
    inputs.mask,
    targetInputs("T", 1),
    noDropout,
  ).attention;
  const program = await compile({ shares: layers[1] ?? layers[0]! }, weights, runtime);
  const attention: Cases["attention"] = [];
  for (const { source, output } of written.slice(0, 2)) {
    const prefix = output.slice(0, 2);
    const [S, T] = [source.ids.length, prefix.length];
    const feeds = { ...sourceFeeds([source], S), ...forcedFeeds([prefix], T, tokenizer.start) };
    const { shares } = await program.run(feeds, { B: 1, S, T }); // [1, heads, T, S]
    attention.push({
      piece: nameOf(prefix.at(-1)!),
      source: source.ids.map((row, s) => `${nameOf(row)} ${LETTERS[ACTIONS[source.actions[s]!]!]}`),
      heads: Array.from({ length: shares.length / (T * S) }, (_, h) => [
        ...shares.subarray(((h + 1) * T - 1) * S, (h + 1) * T * S),
      ]),
    });
  }
  await program.release();
  return { outputs: written.map(({ output }) => output.slice(0, -1).map(nameOf).join(" ")), attention };
}

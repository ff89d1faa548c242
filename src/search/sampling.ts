import type { Random } from "../random.ts";
import type { Choice, Decoding } from "./decoding.ts";

export interface Sampling {
  /** The most pieces, with the end. A sample that reaches it is ended there. */
  readonly maxLength: number;
  readonly random: Random;
}

/** One of the choices, in proportion to their probabilities. */
function draw(choices: readonly Choice[], random: Random): number {
  const chances = choices.map(({ logProb }) => Math.exp(logProb - choices[0]!.logProb));
  let rest = random() * chances.reduce((a, b) => a + b);
  for (const [i, chance] of chances.entries()) {
    rest -= chance;
    if (rest < 0) return choices[i]!.piece;
  }
  return choices[0]!.piece;
}

/** For each sentence, `count` independent samples, each with the end piece. */
export async function sample(
  decoding: Decoding,
  sentences: readonly Sampling[],
  count: number,
  end: number,
): Promise<number[][][]> {
  const samples = sentences.map(() => Array.from({ length: count }, (): number[] => []));
  // All of a sentence's samples begin from its one first row.
  let choices = await decoding.step(sentences.map(() => [{ parent: undefined, piece: undefined, wanted: [] }]));
  let live = samples.map((own) => own.map((pieces) => ({ pieces, row: 0 })));
  for (;;) {
    for (const [i, { maxLength, random }] of sentences.entries()) {
      for (const { pieces, row } of live[i]!)
        pieces.push(pieces.length + 1 < maxLength ? draw(choices[i]![row]!, random) : end);
    }
    live = live.map((own) => own.filter(({ pieces }) => pieces.at(-1) !== end));
    if (live.every((own) => own.length === 0)) return samples;
    choices = await decoding.step(
      live.map((own) => own.map(({ pieces, row }) => ({ parent: row, piece: pieces.at(-1), wanted: [] }))),
    );
    live = live.map((own) => own.map(({ pieces }, row) => ({ pieces, row })));
  }
}

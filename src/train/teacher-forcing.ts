import type { Decoder } from "../models/decoder.ts";
import type { Random } from "../random.ts";
import type { Example } from "./examples.ts";

/**
 * The batch with each piece that the decoder is shown being the target's at the given rate, and otherwise the model's
 * own best guess. No gradient passes through a guess, so they are all made beforehand.
 */
export async function withOwnPieces(
  batch: readonly Example[],
  decoder: Decoder,
  rate: number,
  random: Random,
): Promise<Example[]> {
  const sources = batch.map(({ source }) => source);
  const decoding = await decoder.begin(sources, 1, 1);
  const shown = batch.map(({ target }) => [...target]);
  // A target's last piece is shown to nothing.
  for (let t = 0; shown.some(({ length }) => t < length - 1); t++) {
    const choices = await decoding.step(
      shown.map((pieces) =>
        t < pieces.length - 1 ? [{ parent: t === 0 ? undefined : 0, piece: pieces[t - 1], wanted: [] }] : [],
      ),
    );
    for (const [b, [row]] of choices.entries()) if (row && random() >= rate) shown[b]![t] = row[0]!.piece;
  }
  return batch.map((example, b) => ({ ...example, shown: shown[b]! }));
}

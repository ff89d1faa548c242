import type { Tokenizer } from "../text/tokenizer.ts";
import type { Guide } from "./beam.ts";

const WORDS = /^ ?[\p{L}\p{N}'-]*$/u;

/**
 * Allows `before`, then up to `most` pieces of words that `inner` allows, then `after`, which ends with the end piece.
 * Hypotheses that have reached `after` are in a bank of their own, so that they do not crowd out longer fillers.
 */
export function between(
  before: readonly number[],
  after: readonly number[],
  most: number,
  tokenizer: Tokenizer,
  inner: Guide,
): Guide {
  function forcing(pieces: readonly number[], then: Guide, bank: number): Guide {
    if (pieces.length === 0) return then;
    const next = (piece: number) => (piece === pieces[0] ? forcing(pieces.slice(1), then, bank) : undefined);
    return { wanted: pieces.slice(0, 1), bank, penalty: 0, next };
  }
  const followsOpener = /[(["'*_/—-]$/.test(tokenizer.textOf(before.at(-1) ?? tokenizer.start) ?? "");
  const ended: Guide = { wanted: [], bank: 1, penalty: 0, next: () => undefined };

  const filling = (guide: Guide, text: string, length: number): Guide => ({
    wanted: after.slice(0, 1),
    bank: 0,
    penalty: 0,
    next(piece) {
      const next = guide.next(piece);
      if (!next) return undefined;
      if (piece === after[0] && /[\p{L}\p{N}]$/u.test(text)) return forcing(after.slice(1), ended, 1);
      const written = tokenizer.textOf(piece);
      if (written === undefined || length === most || !WORDS.test(written)) return undefined;
      const joinsWordBefore = length === 0 && !written.startsWith(" ") && !followsOpener;
      return joinsWordBefore ? undefined : filling(next, text + written, length + 1);
    },
  });
  return forcing(before, filling(inner, "", 0), 0);
}

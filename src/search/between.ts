import type { Tokenizer } from "../text/tokenizer.ts";
import type { Guide } from "./beam.ts";

const WORDS = /^ ?[\p{L}\p{N}'-]*$/u;

function forcing([first, ...rest]: readonly number[]): Guide {
  if (first === undefined) return { wanted: [], bank: 1, penalty: 0, complete: true, next: () => undefined };
  return { wanted: [first], bank: 1, penalty: 0, next: (piece) => (piece === first ? forcing(rest) : undefined) };
}

/**
 * For a search that goes on from `before`: allows up to `most` pieces of words that `inner` allows, and then `after`.
 * Hypotheses that have reached `after` are in a bank of their own, so that they do not crowd out longer fillers.
 */
export function between(
  before: readonly number[],
  after: readonly number[],
  most: number,
  tokenizer: Tokenizer,
  inner: Guide,
): Guide {
  const followsOpener = /[(["'*_/—-]$/.test(tokenizer.textOf(before.at(-1) ?? tokenizer.start) ?? "");

  const filling = (guide: Guide, text: string, length: number): Guide => ({
    wanted: after.slice(0, 1),
    bank: 0,
    penalty: 0,
    next(piece) {
      const next = guide.next(piece);
      if (!next) return undefined;
      if (piece === after[0] && /[\p{L}\p{N}]$/u.test(text)) return forcing(after.slice(1));
      const written = tokenizer.textOf(piece);
      if (written === undefined || length === most || !WORDS.test(written)) return undefined;
      const joinsWordBefore = length === 0 && !written.startsWith(" ") && !followsOpener;
      return joinsWordBefore ? undefined : filling(next, text + written, length + 1);
    },
  });
  return filling(inner, "", 0);
}

import type { Tokenizer } from "../text/tokenizer.ts";
import type { Guide } from "./beam.ts";

const WORDS = /^ ?[\p{L}\p{N}'-]*$/u;

/** Allows these runs of pieces alone, and is complete at the end of one. */
export function oneOf(runs: readonly (readonly number[])[], bank = 0): Guide {
  if (runs.some(({ length }) => length === 0))
    return { wanted: [], bank, penalty: 0, complete: true, next: () => undefined };
  return {
    wanted: [...new Set(runs.map(([first]) => first!))],
    bank,
    penalty: 0,
    next(piece) {
      const rests = runs.flatMap(([first, ...rest]) => (first === piece ? [rest] : []));
      return rests.length > 0 ? oneOf(rests, bank) : undefined;
    },
  };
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
      if (piece === after[0] && /[\p{L}\p{N}]$/u.test(text)) return oneOf([after.slice(1)], 1);
      const written = tokenizer.textOf(piece);
      if (written === undefined || length === most || !WORDS.test(written)) return undefined;
      const joinsWordBefore = length === 0 && !written.startsWith(" ") && !followsOpener;
      return joinsWordBefore ? undefined : filling(next, text + written, length + 1);
    },
  });
  return filling(inner, "", 0);
}

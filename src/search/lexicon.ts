import type { Guide } from "./beam.ts";
import { watching } from "./guides.ts";

/** Words in lower case. */
export interface Lexicon {
  has(word: string): boolean;
  /** Whether one of its words begins so. */
  hasStart(letters: string): boolean;
  /** Whether it has a word of the same family: "secret" for "secretly". */
  hasKin(word: string): boolean;
}

/**
 * Charges `cost` for each word outside a lexicon, as soon as that shows. The model can also build words that do not
 * exist, so each further piece costs as much again, and kin pass only if they are one piece. `textOf` gives a space for a piece that is not text.
 */
export function preferring(lexicon: Lexicon, textOf: (piece: number) => string, cost: number): Guide {
  /** `open` is the word so far, or undefined once it is outside. */
  const after = (open: string | undefined, isWord: boolean, penalty: number): Guide =>
    watching((piece) => {
      const text = textOf(piece).toLowerCase();
      const goesOn = /^\p{L}/u.test(text);
      if (goesOn && open === undefined) return after(undefined, true, penalty + cost);
      const closed = penalty + (goesOn || isWord ? 0 : cost);
      const letters = (goesOn ? open : "") + /\p{L}*$/u.exec(text)![0];
      if (letters === "" || lexicon.has(letters) || (!goesOn && lexicon.hasKin(letters)))
        return after(letters, true, closed);
      return lexicon.hasStart(letters) ? after(letters, false, closed) : after(undefined, true, closed + cost);
    }, penalty);
  return after("", true, 0);
}

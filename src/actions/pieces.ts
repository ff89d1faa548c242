import type { Span } from "../text/span.ts";
import { ACTIONS, type Action } from "./action.ts";

/** Spreads each word's action to its pieces, as rows of the action embedding. Punctuation is Optional. */
export function actionRows(pieces: readonly Span[], words: readonly Span[], actions: readonly Action[]): number[] {
  let next = 0;
  return pieces.map(({ start, end }) => {
    while (next < words.length && words[next]!.end <= start) next++;
    // A piece that is only the space before a word has no text of its own, and goes with that word.
    const inWord = next < words.length && words[next]!.start < Math.max(end, start + 1);
    return ACTIONS.indexOf(inWord ? actions[next]! : "optional");
  });
}

import { overlaps, type Span } from "../text/span.ts";
import { findWords } from "../text/words.ts";

const ASKS =
  /^\s*(?:(?:what|who|where|when|why|how|which)(?:['’]?s)?|am|is|are|was|were|does|did|can|could|shall|should|will|would|may|(?:do|have|has) (?:i|you|we|they|my|the))\b/i;

/**
 * People type to a bot without capitals or full stops, but the model writes far better from whole sentences.
 * `sentence` is the utterance as one, with its offsets unchanged, and `restyle` gives an output the utterance's style.
 */
export function asSentence(text: string, slots: readonly Span[]) {
  const words = findWords(text);
  const isCaseless = !/\p{Lu}/u.test(text);
  const raised = words.filter(
    (word, i) =>
      !word.protected &&
      !slots.some((slot) => overlaps(slot, word)) &&
      ((i === 0 && /^[a-z'’]+$/.test(word.text)) || (isCaseless && /^i(?:['’]|$)/.test(word.text))),
  );
  const cased = raised.reduce(
    (all, { start }) => all.slice(0, start) + all[start]!.toUpperCase() + all.slice(start + 1),
    text,
  );
  const stop = !/[\p{L}\p{N}]$/u.test(text) ? "" : ASKS.test(text) ? "?" : ".";

  function restyle(output: string): string {
    const bare = stop ? output.replace(/[.?!]$/, "") : output;
    // Among examples without capitals, a single "I" would show a classifier which ones are new.
    if (isCaseless) return bare.replace(/[A-Z]/g, (letter) => letter.toLowerCase());
    const first = /^(?!I\b)[A-Z][a-z]*\b/.exec(bare)?.[0];
    const isName = words.some((word) => word.text === first);
    return first && raised.length > 0 && !isName ? first.toLowerCase() + bare.slice(first.length) : bare;
  }
  return { sentence: cased + stop, restyle };
}

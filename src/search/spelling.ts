import type { Tokenizer } from "../text/tokenizer.ts";
import type { Guide } from "./beam.ts";
import { watching } from "./guides.ts";

const STARTS_WORD = /^[\p{L}\p{N}]/u;
const ENDS_WORD = /[\p{L}\p{N}]$/u;

/** Whether a piece would join on to a word before it. */
export const runsOn = (piece: number, tokenizer: Tokenizer): boolean =>
  piece !== tokenizer.end && STARTS_WORD.test(tokenizer.textOf(piece) ?? "x");

/**
 * Allows text, and the first `count` sentinels: each exactly once, and never as a part of a word. They stay in their
 * order, since the model cannot see what they stand for, and so mixes up their roles when it moves them.
 */
export function spelling(tokenizer: Tokenizer, count: number): Guide {
  const after = (missing: readonly number[], last: "sentinel" | "word" | "other" | "nothing"): Guide =>
    watching((piece) => {
      if (piece === tokenizer.end) return missing.length === 0 && last !== "nothing" ? after([], last) : undefined;
      const text = tokenizer.textOf(piece);
      if (text === undefined) {
        if (piece !== missing[0] || last === "sentinel" || last === "word") return undefined;
        return after(missing.slice(1), "sentinel");
      }
      if (last === "sentinel" && runsOn(piece, tokenizer)) return undefined;
      return after(missing, ENDS_WORD.test(text) ? "word" : last === "nothing" && text === " " ? last : "other");
    });
  return after(tokenizer.sentinels.slice(0, count), "nothing");
}

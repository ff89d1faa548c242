import { FUNCTION_WORDS } from "./names-openers.ts";
import { stemOf } from "./stem.ts";
import { fold, type Word } from "./words.ts";

/** The stems of all but the function words. */
export const contentOf = (words: readonly Word[]): string[] =>
  words.map(({ text }) => fold(text)).flatMap((word) => (FUNCTION_WORDS.has(word) ? [] : [stemOf(word)]));

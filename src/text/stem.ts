import { stem } from "porter2";
import { BASE_FORMS } from "./stem-irregular.ts";
import { fold } from "./words.ts";

const CACHE_SIZE = 100_000;
const LONGEST_WORD = 40;
const cache = new Map<string, string>();

function uncachedStemOf(folded: string): string {
  if (folded.endsWith("n't")) return `${uncachedStemOf(folded.slice(0, -3))}n't`;
  const bare = folded.replace(/'s?$/, "");
  return stem(BASE_FORMS.get(bare) ?? bare);
}

/**
 * A key that a word shares with its inflections, in any letter case: go, Goes, went.
 * Close derivations (improve, improvement) often share it too.
 */
export function stemOf(word: string): string {
  if (word.length > LONGEST_WORD) return fold(word);
  let result = cache.get(word);
  if (result === undefined) {
    if (cache.size >= CACHE_SIZE) cache.clear();
    result = uncachedStemOf(fold(word));
    cache.set(word, result);
  }
  return result;
}

import { stem } from "porter2";
import { remembered } from "./remembered.ts";
import { BASE_FORMS } from "./stem-irregular.ts";
import { fold } from "./words.ts";

const LONGEST_WORD = 40;

function uncachedStemOf(folded: string): string {
  if (folded.endsWith("n't")) return `${uncachedStemOf(folded.slice(0, -3))}n't`;
  const bare = folded.replace(/'s?$/, "");
  return stem(BASE_FORMS.get(bare) ?? bare);
}

const knownStemOf = remembered((word) => uncachedStemOf(fold(word)));

/**
 * A key that a word shares with its inflections, in any letter case: go, Goes, went.
 * Close derivations (improve, improvement) often share it too.
 */
export const stemOf = (word: string): string => (word.length > LONGEST_WORD ? fold(word) : knownStemOf(word));

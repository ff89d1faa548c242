import { stemOf } from "./stem.ts";
import type { Tokenizer } from "./tokenizer.ts";

const PREFIXED = /^(?:re|un|pre|mis|over|under)(.{4,})/;
const ORDINARY_ENDING = /.{4}(?:ing|ed|ers|ors|ists|tions?|ous|istic)$/;

/**
 * Whether a lower-case word is ordinary vocabulary, which tells a name from a word that merely opens a sentence.
 * It is not if the tokenizer knows it better with a capital ("tom"), or shatters both it and its stem ("zorblatt").
 */
export function isCommonWord(word: string, tokenizer: Tokenizer): boolean {
  if (!tokenizer.spells(word)) return false;
  const pieces = (text: string) => tokenizer.encode(text).ids.length - 1;
  const root = PREFIXED.exec(word)?.[1];
  if (ORDINARY_ENDING.test(word) || (root && pieces(root) === 1)) return true;
  const [count, stem] = [pieces(word), stemOf(word)];
  if ([word, stem, `${stem}e`, stem.replace(/i$/, "y")].some((form) => pieces(form) === 1)) return true;
  return count <= 2 && count <= pieces(word[0]!.toUpperCase() + word.slice(1));
}

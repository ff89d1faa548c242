// The sentences that the benchmarks paraphrase, and how they mark them. The checks here are the benchmarks' own:
// they trust nothing that a result says about itself.
import { readColumns } from "../dist/formats/pairs.js";
import { findWords } from "../dist/text/words.js";

export const wordsOf = (text) => text.match(/\{\w+\}|[\p{L}\p{N}]+(?:['’-][\p{L}\p{N}]+)*/gu) ?? [];
export const foldedWords = (text) => wordsOf(text.toLowerCase());

/** The distinct lower-case words, longest first, and earliest among equals. A placeholder is not one. */
export const longestWords = (text) =>
  [...new Set(findWords(text).flatMap((word) => word.text.match(/^[a-z]+$/) ?? []))].sort(
    (a, b) => b.length - a.length,
  );

export const has = (text, word) => foldedWords(text).includes(word);
export const differs = (source, output) => foldedWords(source).join("") !== foldedWords(output).join("");

/** A table's sources, each with its references: `original`, `light` and `heavy`, or `source` and `target`. */
export async function readRows(path, count = Number.POSITIVE_INFINITY) {
  const rows = await readColumns(path, ["original", "light", "heavy"]).catch(() =>
    readColumns(path, ["source", "target"]),
  );
  // Spread evenly, since a table may be sorted by domain.
  const step = Math.max(1, rows.length / count);
  return Array.from({ length: Math.min(count, rows.length) }, (_, i) => {
    const [source, ...references] = rows[Math.floor(i * step)];
    return { source, references };
  });
}

export async function bestTexts(paraphraser, items, options) {
  const texts = [];
  for await (const { candidates } of paraphraser.paraphraseMany(items, options)) texts.push(candidates[0].text);
  return texts;
}

export const percent = (flags) => +((100 * flags.filter(Boolean).length) / flags.length).toFixed(1);

import { MAX_PIECES } from "../../dist/models/feeds.js";
import { readTokenizer } from "../../dist/models/folder.js";
import { longestWords, readRows } from "../marking.js";

/**
 * `count` sentences of a table, each with its pieces, its marks and the most pieces to write for it.
 * Once the sources run out it takes their references, and then starts again.
 */
export async function readSentences({ table, model }, count) {
  const tokenizer = await readTokenizer(model);
  const rows = await readRows(table, count);
  const sentences = [...rows.map(({ source }) => source), ...rows.flatMap(({ references }) => references)]
    .filter((text) => tokenizer.spells(text))
    .map((text) => {
      const [{ ids }, words] = [tokenizer.encode(text), longestWords(text)];
      const marks = { change: words.slice(0, 1), keep: words.slice(1, 2) };
      return { text, ids, marks, limit: Math.min(MAX_PIECES, Math.ceil(1.5 * ids.length) + 8) };
    })
    .filter(({ ids }) => ids.length <= MAX_PIECES);
  if (sentences.length === 0) throw new Error(`${table} has no sentence that the model can read.`);
  return Array.from({ length: count }, (_, i) => sentences[i % sentences.length]);
}

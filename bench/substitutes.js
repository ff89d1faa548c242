// Scores `alternatives` on lexical substitution: LS07 (gold counts) or SWORDS (gold shares).
import { parseArgs } from "node:util";
import { readLines } from "../dist/formats/decode.js";
import { InputError, Paraphraser } from "../dist/index.js";
import { BASE_FORMS } from "../dist/text/stem-irregular.js";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { model: { type: "string" }, every: { type: "string", default: "1" }, show: { type: "boolean" } },
});
if (positionals.length !== 1) {
  console.error("Usage: node bench/substitutes.js FILE.jsonl [--model DIR] [--every N] [--show]");
  process.exit(2);
}

const ENDINGS = [
  [/(?:s|es|ed|ing|er|est)$/, ""],
  [/(?:es|ed|ing|er|est)$/, "e"],
  [/(?:ies|ied|ier|iest)$/, "y"],
  [/(.)\1(?:ed|ing|er|est)$/, "$1"],
];

/** The gold answers are lemmas, so an answer counts in whichever of these forms the gold has. */
function lemmasOf(answer) {
  const words = answer.toLowerCase().split(/[ -]/);
  const bases = (word) => [word, BASE_FORMS.get(word) ?? word, ...ENDINGS.map((rule) => word.replace(...rule))];
  return words.flatMap((word, i) => bases(word).map((base) => words.with(i, base).join(" ")));
}

const all = [];
for await (const line of readLines(positionals[0])) if (line) all.push(JSON.parse(line));
const rows = all.filter((_, i) => i % Number(values.every) === 0);
const paraphraser = await Paraphraser.load({ model: values.model });

/** The gold weight of each of the first ten answers. A gold answer counts once, and a refusal is ten misses. */
async function weightsOf({ context, target, offset, substitutes }) {
  const { alternatives } = await paraphraser
    .alternatives(context, { word: { start: offset, end: offset + target.length }, n: 10 })
    .catch((error) => (error instanceof InputError ? { alternatives: [] } : Promise.reject(error)));
  const gold = new Map(
    Object.entries(substitutes).map(([word, weight]) => [word.toLowerCase().replaceAll("-", " "), weight]),
  );
  // "pn" is an annotator's mark for a proper noun.
  gold.delete("pn");
  const expected = [...gold.values()];
  if (values.show) console.log(`${target}: ${alternatives.map(({ text }) => text).join(", ")} | ${[...gold.keys()]}`);
  const found = alternatives.map(({ text }) => {
    const lemma = lemmasOf(text).find((form) => gold.has(form));
    const weight = gold.get(lemma) ?? 0;
    gold.delete(lemma);
    return weight;
  });
  return { found, expected };
}

const scored = [];
for (let at = 0; at < rows.length; at += 64)
  scored.push(...(await Promise.all(rows.slice(at, at + 64).map(weightsOf))));

const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);
const mean = (figure) => sum(scored.map(figure)) / scored.length;
function fAtTen(least) {
  const count = (weights) => weights.filter((weight) => weight > least).length;
  const hits = mean(({ found }) => count(found));
  return (2 * hits) / (mean(({ found }) => found.length) + mean(({ expected }) => Math.min(10, count(expected))));
}
const isSwords = scored.some(({ expected }) => !expected.every(Number.isInteger));
const figures = {
  "P@1": mean(({ found }) => Number(found[0] > 0)),
  ...(isSwords
    ? { "F@10, acceptable": fAtTen(0.5), "F@10, conceivable": fAtTen(0) }
    : {
        best: mean(({ found, expected }) => (found[0] ?? 0) / (sum(expected) || 1)),
        oot: mean(({ found, expected }) => sum(found) / (sum(expected) || 1)),
      }),
};
console.log(`${rows.length} words, in percent`);
console.table(Object.fromEntries(Object.entries(figures).map(([name, value]) => [name, +(100 * value).toFixed(1)])));

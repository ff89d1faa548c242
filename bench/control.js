// How often Keep and Change hold, and how often an unguided output differs from its source.
import { parseArgs } from "node:util";
import { Paraphraser } from "../dist/index.js";
import { stemOf } from "../dist/text/stem.js";
import { bestTexts, differs, has, longestWords, percent, readRows, wordsOf } from "./marking.js";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { model: { type: "string" }, rows: { type: "string" }, show: { type: "string", default: "0" } },
});
if (positionals.length !== 1) {
  console.error("Usage: node bench/control.js TABLE [--model DIR] [--rows N] [--show N]");
  process.exit(2);
}

const paraphraser = await Paraphraser.load({ model: values.model });
const sources = (await readRows(positionals[0], Number(values.rows ?? Infinity))).map(({ source }) => source);
const items = sources.map((text) => {
  const words = longestWords(text);
  return { text, change: words.slice(0, 1), keep: words.slice(1, 2) };
});
const [guided, unguided] = [await bestTexts(paraphraser, items), await bestTexts(paraphraser, sources)];

const rate = (flags) => ({ sentences: flags.length, percent: percent(flags) });
const inflections = (text, word) => wordsOf(text).filter((other) => stemOf(other) === stemOf(word));
/** The word is gone, and no inflection of it stands in for it. */
const isGone = (word, source, output) =>
  !has(output, word) &&
  inflections(output, word).length <= inflections(source, word).filter((other) => other.toLowerCase() !== word).length;
console.table({
  "Keep holds": rate(items.flatMap(({ keep }, i) => keep.map((word) => has(guided[i], word)))),
  "Change holds": rate(items.flatMap(({ text, change }, i) => change.map((word) => isGone(word, text, guided[i])))),
  "Unguided output differs": rate(sources.map((source, i) => differs(source, unguided[i]))),
});

for (let shown = 0; shown < Number(values.show); shown++) {
  const i = Math.floor((shown * items.length) / Number(values.show));
  const { text, keep, change } = items[i];
  console.log(`\n${text}\n  unguided: ${unguided[i]}\n  keep ${keep}, change ${change}: ${guided[i]}`);
}

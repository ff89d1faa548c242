// Whether outputs are good: reworded, of a like length, and entailed both ways. model/README.md has the method.
import { parseArgs } from "node:util";
import { Paraphraser } from "../dist/index.js";
import { shareChanged } from "../dist/text/change.js";
import { startJudges } from "./judges.js";
import { bestTexts, differs, foldedWords, has, longestWords, percent, readRows } from "./marking.js";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    model: { type: "string" },
    rows: { type: "string" },
    systems: { type: "string", default: "unguided,change,keep,references" },
    failures: { type: "boolean" },
  },
});
if (positionals.length !== 1) {
  console.error(`Usage: node bench/quality.js TABLE [--model DIR] [--rows N] [--systems LIST] [--failures]
Systems: unguided, change, keep, strength=S, references, flan-t5-base`);
  process.exit(2);
}

const rows = await readRows(positionals[0], Number(values.rows ?? Infinity));
const sources = rows.map(({ source }) => source);
const paraphraser = await Paraphraser.load({ model: values.model });
const judges = startJudges();

const marked = (action, count) => sources.map((text) => ({ text, [action]: longestWords(text).slice(0, count) }));
const PROMPT = "Paraphrase this sentence, keeping its meaning: ";
const SYSTEMS = {
  unguided: () => bestTexts(paraphraser, sources),
  change: () => bestTexts(paraphraser, marked("change", 1)),
  keep: () => bestTexts(paraphraser, marked("keep", 2)),
  strength: (strength) => bestTexts(paraphraser, sources, { strength: Number(strength) }),
  // Where a row has a light and a heavy one, each in turn.
  references: () => rows.map(({ references }, i) => references[i % references.length]),
  "flan-t5-base": () =>
    judges.ask(
      "generate",
      sources.map((source) => ["google/flan-t5-base", PROMPT + source]),
    ),
};

const changeOf = ([source, output]) => shareChanged(foldedWords(source), foldedWords(output));
const numbersOf = (text) => `${(text.match(/\d+(?:[.,:]\d+)*/g) ?? []).sort()}`;

function isReworded([source, output]) {
  const ratio = foldedWords(output).length / foldedWords(source).length;
  // The margin is for rounding: 1 - 4 / 5 is just under 0.2.
  return changeOf([source, output]) >= 0.2 - 1e-9 && ratio >= 0.7 && ratio <= 1.4;
}

/** The marked word is gone, and the output has a word that the source lacks. */
const isReplaced = ([source, output]) =>
  !has(output, longestWords(source)[0]) && foldedWords(output).some((word) => !has(source, word));

async function figuresOf(name, outputs) {
  const pairs = sources.map((source, i) => [source, outputs[i]]);
  const entailed = await judges.entailBothWays(pairs);
  const good = pairs.map((pair, i) => entailed[i] && (name === "change" ? isReplaced : isReworded)(pair));
  const [before, after] = [await judges.ask("perplexity", sources), await judges.ask("perplexity", outputs)];
  const names = await judges.ask("names", sources);
  const named = pairs.flatMap(([, output], i) => (names[i].length > 0 ? [[names[i], output]] : []));
  const numbered = pairs.filter((pair) => pair.some(numbersOf));
  for (const [i, [source, output]] of values.failures ? pairs.entries() : []) {
    if (!good[i]) console.log(`${name}, ${entailed[i] ? "wording" : "meaning"}:\n  ${source}\n  ${output}`);
  }
  return {
    good: percent(good),
    entailed: percent(entailed),
    "words changed": +((100 * pairs.map(changeOf).reduce((a, b) => a + b)) / pairs.length).toFixed(1),
    unchanged: percent(pairs.map((pair) => !differs(...pair))),
    "numbers intact": percent(numbered.map(([source, output]) => numbersOf(source) === numbersOf(output))),
    "names intact": percent(named.map(([words, output]) => words.every((word) => output.includes(word)))),
    perplexity: +after
      .map((value, i) => value / before[i])
      .sort((a, b) => a - b)
      [pairs.length >> 1].toFixed(2),
  };
}

const table = {};
for (const system of values.systems.split(",")) {
  const [name, setting] = system.split("=");
  if (!Object.hasOwn(SYSTEMS, name)) throw new Error(`There is no system "${name}".`);
  table[system] = await figuresOf(name, await SYSTEMS[name](setting));
}
judges.close();
console.log(`${rows.length} sentences. In percent, but for perplexity, which is the median ratio to the source's.`);
console.table(table);

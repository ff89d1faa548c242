// Prints training pairs whose topic is swapped, so that a model learns how questions are reworded, not what they ask.
// Half of the uncommon words that both sides share give way, on both, to another word that has had the same neighbours.
//   node experiments/quora2-best/swapped-pairs.js splits/quora2/train.tsv COPIES > swapped.jsonl
import { readPairs } from "../../dist/formats/pairs.js";
import { below, randomFrom } from "../../dist/random.js";
import { countsOf, sentenceCounts } from "./counts.js";

const WORD = /[a-z]+/g;
const COMMON_WORDS = 400;
/** Sources in more pairs than this belong to large clusters, which are unlike the held-out pairs. */
const MOST_PAIRS = 2;

const copies = Number(process.argv[3]);
if (!Number.isInteger(copies) || copies < 1) throw new Error("Give a table, and how many copies to make of each pair.");
const given = await readPairs(process.argv[2], { onWarning: console.error });
const counts = sentenceCounts(given);
const pairs = given
  .flatMap(({ source, target }) => [[source, target], [target, source]])
  .filter(([source]) => counts.get(source) <= MOST_PAIRS)
  .map((pair) => pair.map((text) => text.toLowerCase()));

const wordsOf = (text) => text.match(WORD) ?? [];
const sources = [...new Set(pairs.map(([source]) => source))];
const byCount = [...countsOf(sources.flatMap(wordsOf))].sort((a, b) => b[1] - a[1]);
const common = new Set(byCount.slice(0, COMMON_WORDS).map(([word]) => word));

/** Each uncommon word, with its neighbours. An uncommon neighbour counts as any other. */
function slotsOf(text) {
  const words = wordsOf(text);
  const shown = ["$", ...words.map((word) => (common.has(word) ? word : "*")), "$"];
  return words.flatMap((word, i) => (common.has(word) ? [] : [{ word, place: `${shown[i]} ${shown[i + 2]}` }]));
}

const fillers = new Map();
for (const { word, place } of sources.flatMap(slotsOf)) {
  if (!fillers.has(place)) fillers.set(place, []);
  fillers.get(place).push(word);
}

const random = randomFrom("swaps", copies);
for (let copy = 0; copy < copies; copy++) {
  for (const pair of pairs) {
    const [shared, swaps] = [new Set(wordsOf(pair[1])), new Map()];
    for (const { word, place } of slotsOf(pair[0])) {
      const words = fillers.get(place);
      if (shared.has(word) && random() < 0.5) swaps.set(word, words[below(words.length, random)]);
    }
    const [source, target] = pair.map((text) => text.replace(WORD, (word) => swaps.get(word) ?? word));
    console.log(JSON.stringify({ source, target }));
  }
}

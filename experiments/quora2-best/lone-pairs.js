// Prints the training pairs that are like Quora2's held-out ones: those whose source is in no other pair.
//   node experiments/quora2-best/lone-pairs.js splits/quora2/train.tsv > lone.jsonl
import { readPairs } from "../../dist/formats/pairs.js";
import { sentenceCounts } from "./counts.js";

const pairs = await readPairs(process.argv[2], { onWarning: console.error });
const counts = sentenceCounts(pairs);
for (const pair of pairs) if (counts.get(pair.source) === 1) console.log(JSON.stringify(pair));

import fc from "fast-check";
import { test } from "vitest";
import { openDataset } from "../../src/augment/dataset.ts";
import { readPairs } from "../../src/formats/pairs.ts";
import { scratchFile } from "../formats/scratch.js";
import { byteDamage, expectClearOutcome, RUNS } from "./damage.js";

async function wholeDataset(path) {
  for await (const _ of (await openDataset(path, undefined))());
}

const RASA = `nlu:
- intent: book
  examples: |
    - fly to [Oslo](city) today
    - leave from [Rome]{"entity": "city", "role": "from"}
`;
const SLOTS = { text: "fly to Oslo", label: "book", entities: [{ start: 7, end: 11, entity: "city" }] };

test.each([
  ["pairs.csv", 'source,target\r\n"Well, ""hi"".",Hello.\r\n"Two\nlines",Café\r\n', readPairs],
  ["pairs.tsv", 'source\ttarget\nA 5" nail.\tA nail.\nGo on.\tContinue.\n', readPairs],
  ["pairs.jsonl", '{"source":"Go on.","target":"Continue."}\n{"source":"Hi.","target":"Hello."}\n', readPairs],
  ["examples.csv", 'text;label\n"play it; loud";music\nwhat time is it;time\n', wholeDataset],
  ["examples.jsonl", `${JSON.stringify(SLOTS)}\n`.repeat(2), wholeDataset],
  ["nlu.yml", RASA, wholeDataset],
])("a damaged %s is read, or clearly refused", async (name, text, read) => {
  await read(scratchFile(name, text));
  await fc.assert(
    fc.asyncProperty(byteDamage, (damage) =>
      expectClearOutcome(() => read(scratchFile(name, damage(Buffer.from(text))))),
    ),
    RUNS,
  );
});

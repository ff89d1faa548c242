import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";
import { adversarial } from "../../src/augment/adversarial.ts";
import { readTokenizer } from "../../src/models/folder.ts";
import { expectRefusal, scratchFile } from "../formats/scratch.js";
import { rewriter } from "./fake.js";

const tokenizer = await readTokenizer("model");
const SOURCE = "Maria cannot find 3 lost cards.";

/** A search with a model that rewords exactly what is marked Change. */
async function search(options) {
  const [asked, changed] = [[], new Set()];
  const write = (text, { change }) => {
    const words = change.map(({ start, end }) => text.slice(start, end));
    for (const word of words) changed.add(word);
    return [words.reduce((all, word) => all.replace(word, word.toUpperCase()), text)];
  };
  const classify = async (text) => asked.push(text) && options.classify(text);
  return { ...(await adversarial(SOURCE, { ...options, classify }, rewriter(write), tokenizer)), asked, changed };
}
const cues = (text) => text.match(/lost|cards/g)?.length ?? 0;

test("scores lead to the words that matter, and only a paraphrase is returned", async () => {
  const result = await search({ classify: (text) => ({ card: cues(text), other: 0.5 }) });
  expect(result).toMatchObject({ label: "card", flipped: { text: "Maria cannot find 3 LOST CARDS.", label: "other" } });
  expect(result.queries).toBe(result.asked.length);
});

test("a label alone is enough", async () => {
  const { flipped } = await search({ classify: (text) => (cues(text) > 0 ? "card" : "other") });
  expect(flipped).toEqual({ text: "Maria cannot FIND 3 LOST CARDS.", label: "other" });
});

test.each([2, 3, 50])("within a budget of %i, no text is asked twice", async (budget) => {
  const { flipped, queries, asked } = await search({ budget, classify: () => ({ a: 1, b: 0 }) });
  expect([flipped, new Set(asked).size, asked.length]).toEqual([undefined, queries, queries]);
  expect(queries).toBeLessThanOrEqual(budget);
});

test("names, numbers, negation and kept words are never marked Change", async () => {
  expect([...(await search({ keep: ["cards"], classify: () => "a" })).changed]).toEqual(["find", "lost"]);
});

test("an answer that is no label is refused", () =>
  expectRefusal(search({ classify: () => ({}) }), "bad-option", /classify must/));

test("the example runs, and reports a rate", () => {
  const rows = [
    { text: "I lost my card.", intent: "lost" },
    { text: "How much money do I have?", intent: "balance" },
  ];
  const file = scratchFile("rows.jsonl", rows.map((row) => JSON.stringify(row)).join("\n"));
  const printed = execFileSync(process.execPath, [
    "examples/adversarial.js",
    file,
    file,
    "--budget",
    "3",
    "--threads",
    "1",
  ]);
  expect(String(printed)).toMatch(/Flipped \d of 2 /);
});

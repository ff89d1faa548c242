import { beforeAll, expect, test } from "vitest";
import { BUNDLED_MODEL, readTokenizer } from "../../src/models/folder.ts";
import { markText } from "../../src/paraphraser/marks.ts";
import { Reviewer } from "../../src/paraphraser/review.ts";
import { readSentence } from "../../src/paraphraser/sentence.ts";

let tokenizer;
beforeAll(async () => {
  tokenizer = await readTokenizer(BUNDLED_MODEL);
});

/** Reviews what the model might write. In `written`, §0 is the first sentinel. */
function review(source, written, marks = {}) {
  const sentence = readSentence(markText(source, marks), tokenizer);
  const shields = [...written.matchAll(/§(\d)/g)].map(({ index, 1: slot }) => ({ start: index, end: index + 2, slot }));
  return new Reviewer(sentence, tokenizer).review(tokenizer.encode(written, shields).ids, sentence, "soft");
}

test.each([
  ["The shop opens early.", "the shop, opens early!", "copy"],
  ["Ingrid", "The Ingrid", "copy"],
  ["Dear Ms Achebe,", "Dear Ms Achebe, please,", "copy"],
  ["Hi Ingrid,", "Hello there Ingrid,", undefined],
  ["Cancel my order", "Please cancel my order", undefined],
  ["The shop on the corner of our street opens early every day.", "It opens early.", "length"],
  ["The shop opens early.", "The store opens early and", "ending"],
  ["The shop opens early.", "Does the store open early?", "ending"],
  ["The shop opens **very early** today.", "The store opens **very early today.", "markup"],
  ["Open <b>the shop</b> early.", "Unlock §1 early, §0.", "markup"],
  ["The shop (a small one) opens early.", "The store (a small one opens early.", "markup"],
  ["Press the # key.", "# is the key.", "markup"],
  ["Fly from {a} to {b}.", "Go from §0 to §1.", undefined],
  ["Fly from {a} to {b}.", "Travel to §0 from §1.", "role"],
  ["The bus is cheaper than the train.", "The train costs less than the bus.", "role"],
  ["Rents rose faster than pay this spring.", "This spring's pay went up faster than the rents.", "role"],
  ["The bus is cheaper than the train.", "The bus costs less than the train.", undefined],
  ["In winter, the bus is slower than the train.", "The bus is slower than the train in winter.", undefined],
  ["The bus is slower than the train in winter.", "In winter, the bus is slower than the train.", undefined],
  ["Rather than wait, we walked home.", "We walked home rather than wait.", undefined],
  ["We found no profile.", "We found a account for no one.", "article"],
  ["It is an error.", "It is an mistake.", "article"],
  ["It is a truthful, continental firm.", "It is an honest and a european firm.", undefined],
  ["The café opens early.", "The cafe is open early.", "accent"],
  ["Preheat the oven.", "Warm up the oven.", undefined],
  ["Zorblatt sent the crate.", "They shipped the crate.", "name"],
  ["We met Okafor at the shop.", "We saw Okafer at the store.", "name"],
  ["The shop opens at 9.", "The store opens at 8.", "number"],
  ["The shop is not open.", "The store is open.", "negation"],
  ["The shop opens early.", "The store opens early.", undefined],
])("%s, as %s, has the flaw %s", (source, written, flaw) => {
  expect(review(source, written).flaw).toBe(flaw);
});

test("a lost Keep is a flaw, and a number marked Change may go", () => {
  expect(review("The shop opens early.", "The store opens early.", { keep: ["shop"] }).flaw).toBe("keep");
  expect(review("The shop has 2 doors.", "The shop has two doors.", { change: ["2"] }).flaw).toBeUndefined();
});

test.each([
  ["I don’t like “this” one.", `I don't care for "this" one.`, "I don’t care for “this” one."],
  ["what is my balance", "What's my balance?", "what's my balance"],
  ["where did Anna go", "Anna went where?", "Anna went where"],
  ["Getting started", "how to begin.", "How to begin"],
  ["When the rain stops,", "Once the rain ends.", "Once the rain ends,"],
  ["It costs ₹500 in Łódź.", "The price is §0 in §1.", "The price is ₹500 in Łódź."],
  ["Hello {name}, it is {n}px wide. 🎉", "Hi §0, the width is §1. §2", "Hi {name}, the width is {n}px. 🎉"],
])("the output for %s keeps its form", (source, written, text) => {
  expect(review(source, written)).toMatchObject({ text, flaw: undefined });
});

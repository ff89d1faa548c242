import fc from "fast-check";
import { expect, onTestFinished, test } from "vitest";
import { Paraphraser } from "../../src/index.ts";
import { findProtected } from "../../src/text/protected.ts";
import { findWords } from "../../src/text/words.ts";
import { anyText, textsOf } from "../text/words-arbitrary.js";

const protectedIn = (text) => textsOf(text, findProtected(text));
const someText = anyText.filter((text) => text.trim() !== "");

async function load(model) {
  const paraphraser = await Paraphraser.load({ model, threads: 1 });
  onTestFinished(() => paraphraser.close());
  return paraphraser;
}

test("splitting any text and joining it again is the identity", async () => {
  const paraphraser = await load("test/fixtures/model-v1");
  const check = async (text) => {
    const { candidates, sentences } = await paraphraser.paraphrase(text, { actions: "keep" });
    expect(candidates).toMatchObject([{ text, unchanged: true }]);
    expect(sentences.map(({ candidates }) => candidates[0].text)).toEqual(textsOf(text, sentences));
    for (const { source, output } of candidates[0].kept) expect(output).toEqual(source);
  };
  await fc.assert(fc.asyncProperty(someText, check), { seed: 1, numRuns: 500 });
});

test("protected spans and kept words survive in a sentence with any Unicode in it", async () => {
  const paraphraser = await load();
  const sources = fc.sample(anyText, { seed: 2, numRuns: 30 }).map((noise, i) => {
    const short = [...noise].slice(0, 12).join("");
    return i % 2
      ? `Please send ${short} to the {team} office today.`
      : `> We will post the\n> file ${short} at \`a.b\` soon.`;
  });
  const items = sources.map((text, i) => {
    const words = findWords(text);
    return {
      text,
      keep: [words[i % words.length], words[(3 + i) % words.length]].map(({ start, end }) => ({ start, end })),
    };
  });
  let [index, changed] = [0, 0];
  for await (const { source, candidates } of paraphraser.paraphraseMany(items, { beam: 2 })) {
    const [{ text, kept, unchanged }] = candidates;
    for (const span of protectedIn(source)) expect(text).toContain(span);
    for (const letter of source.match(/[^\0-\u024f\s‘’“”–—…]/gu) ?? []) expect(text).toContain(letter);
    const landed = (side, whole) => kept.map((keep) => whole.slice(keep[side].start, keep[side].end).toLowerCase());
    expect(landed("output", text)).toEqual(landed("source", source));
    expect(kept).toHaveLength(new Set(items[index++].keep.map(({ start }) => start)).size);
    changed += Number(!unchanged);
  }
  expect(changed).toBeGreaterThan(sources.length / 3);
});

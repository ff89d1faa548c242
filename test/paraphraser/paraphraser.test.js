// The guarantees, on the bundled model. No test here depends on the exact words that it chooses.
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { Paraphraser } from "../../src/index.ts";
import { shareChanged } from "../../src/text/change.ts";
import { expectRefusal } from "../formats/scratch.js";
import { fixture } from "../models/fixtures.js";

let paraphraser;
beforeAll(async () => {
  paraphraser = await Paraphraser.load({ threads: 1 });
});
afterAll(() => paraphraser.close());

const wordsOf = (text) => text.toLowerCase().match(/[a-z]+/g);
const best = async (text, options) => (await paraphraser.paraphrase(text, options)).candidates[0];

async function all(results) {
  const list = [];
  for await (const result of results) list.push(result);
  return list;
}

test("n candidates are distinct, best first, and all obey the marks", async () => {
  const source = "How can I improve my English communication?";
  const result = await paraphraser.paraphrase(source, { keep: ["English"], change: ["improve"], n: 3 });
  const { candidates } = result;
  expect(new Set(candidates.map(({ text }) => text)).size).toBe(3);
  expect(candidates.map(({ score }) => score)).toEqual(candidates.map(({ score }) => score).sort((a, b) => b - a));
  for (const { text, kept, unmet, unchanged } of candidates) {
    expect(text).toMatch(/^[A-Z].*\?$/);
    expect(text).not.toMatch(/improv/i);
    expect(kept.map(({ source, output }) => [source, text.slice(output.start, output.end)])).toEqual([
      [{ start: 21, end: 28 }, "English"],
    ]);
    expect({ unmet, unchanged }).toEqual({ unmet: [], unchanged: false });
  }
  expect(result).toMatchObject({ source, sentences: [{ start: 0, end: source.length, candidates }] });
});

test("a Change on one occurrence leaves one fewer", async () => {
  const { text, unmet } = await best("Big dogs need a big garden.", { change: [{ start: 0, end: 3 }] });
  expect(wordsOf(text).filter((word) => word === "big").length).toBeLessThan(2);
  expect(unmet).toEqual([]);
});

test("with every word Keep, the source comes back, and says why", async () => {
  expect(await best("The shop opens early.", { actions: "keep" })).toMatchObject({
    text: "The shop opens early.",
    unchanged: true,
    reason: "all-kept",
  });
});

test("a Change that cannot be met is reported", async () => {
  const { text, unmet } = await best("Please send the form to {email} today.", { change: ["{email}"] });
  expect(text).toContain("{email}");
  expect(unmet).toEqual([{ start: 24, end: 31, action: "change", text: "{email}", reason: "protected" }]);
});

test("a sentence that is too long for the model comes back whole", async () => {
  const text = `${"very ".repeat(200)}long`;
  expect(await best(text)).toMatchObject({ text, unchanged: true, reason: "too-long" });
});

test("soft allows a copy, and still restores protected spans", async () => {
  const text = "Send the form to {email} in Łódź.";
  expect(await best(text, { soft: true, actions: "keep" })).toMatchObject({ text, unchanged: true, reason: "soft" });
});

test("more strength changes more", async () => {
  const texts = [
    "The committee will announce its final decision after the holidays.",
    "We had to cancel the trip because the weather was terrible.",
    "Customers can return any item within a month of buying it.",
  ];
  const changeAt = async (strength) => {
    const results = await all(paraphraser.paraphraseMany(texts, { strength }));
    const shares = results.map(({ source, candidates }) => shareChanged(wordsOf(source), wordsOf(candidates[0].text)));
    return shares.reduce((a, b) => a + b) / texts.length;
  };
  const [low, high] = [await changeAt(0), await changeAt(1)];
  expect(low).toBeGreaterThan(0);
  expect(low).toBeLessThan(0.25);
  expect(high).toBeGreaterThan(0.4);
});

test("attention gives each output word's shares of the source's words", async () => {
  const { sentences } = await paraphraser.paraphrase("Maria bought a bicycle.", { keep: ["bicycle"], attention: true });
  const [{ text, attention }] = sentences[0].candidates;
  expect(attention.source.map(({ action }) => action)).toEqual(["optional", "optional", "optional", "keep"]);
  for (const row of attention.weights) expect(row.reduce((a, b) => a + b)).toBeCloseTo(1, 1);
  const row = attention.weights[attention.output.findIndex(({ start, end }) => text.slice(start, end) === "bicycle")];
  expect(row.indexOf(Math.max(...row))).toBe(3);
});

test("paraphraseMany gives each item what it gets alone, and warns of a mark that matched nowhere", async () => {
  const items = [
    "The fee is €14.30.",
    "",
    { text: "Please resend the invoice.", keep: ["invoice"] },
    "The fee is due.",
  ];
  const warnings = [];
  const options = { change: ["fee", "zebra"], onWarning: (message) => warnings.push(message) };
  const results = await all(paraphraser.paraphraseMany(items, options));
  expect(results[0]).toEqual(await paraphraser.paraphrase(items[0], { change: ["fee"] }));
  expect(results[1].candidates).toMatchObject([{ text: "", unchanged: true }]);
  expect(results[2]).toEqual(await paraphraser.paraphrase(items[2].text, { keep: ["invoice"] }));
  expect(warnings).toEqual([expect.stringContaining('"zebra"')]);
});

test("a signal stops a call that is under way", async () => {
  const controller = new AbortController();
  const call = paraphraser.paraphrase("The shop opens early. ".repeat(50), { signal: controller.signal });
  setTimeout(() => controller.abort(new Error("enough")));
  await expect(call).rejects.toThrow("enough");
});

test.each(["paraphraseMany", "augment"])("a signal ends %s while its source is silent", async (method) => {
  const silent = { [Symbol.asyncIterator]: () => ({ next: () => new Promise(() => {}) }) };
  const controller = new AbortController();
  const call = all(paraphraser[method](silent, { signal: controller.signal }));
  setTimeout(() => controller.abort(new Error("enough")));
  await expect(call).rejects.toThrow("enough");
});

test("alternatives are distinct, cased like the word, and never the word itself", async () => {
  const { alternatives } = await paraphraser.alternatives("Big dogs need a lot of exercise.", { word: "big", n: 5 });
  const texts = alternatives.map(({ text }) => text);
  expect(new Set(texts).size).toBe(5);
  expect(texts).toContain("Large");
  for (const text of texts) expect(text).toMatch(/^(?!Big\b)[A-Z]/);
});

test("bad input is refused with its cause", async () => {
  await expectRefusal(paraphraser.paraphrase(" \n"), "empty-input", /empty/);
  await expectRefusal(paraphraser.paraphrase(3), "bad-option", /string/);
  await expectRefusal(paraphraser.paraphrase("Hi there.", { n: 0 }), "bad-option", /n: /);
  await expectRefusal(paraphraser.paraphrase("Hi there.", { keeps: [] }), "bad-option", /keeps/);
  await expectRefusal(all(paraphraser.paraphraseMany("Hi there.")), "bad-option", /iterable/);
  await expectRefusal(all(paraphraser.paraphraseMany([{ text: "Hi.", keep: ["x"] }])), "mark-not-found", /Item 1.*"x"/);
  await expectRefusal(paraphraser.alternatives("Hi there.", { word: "here" }), "mark-not-found", /"here"/);
  await expectRefusal(paraphraser.alternatives("Hi {name}.", { word: "{name}" }), "protected", /protected/);
});

describe("a model that writes nonsense", () => {
  test("still loses no Keep, sentinel or number, and cannot be used once closed", async () => {
    const random = await Paraphraser.load({ model: fixture("model-v1"), threads: 1 });
    const { candidates } = await random.paraphrase("Pay 40 to {name} today.", { keep: ["today"], n: 2 });
    for (const { text } of candidates) for (const part of ["40", "{name}", "today"]) expect(text).toContain(part);
    await random.close();
    await expect(random.paraphrase("Hello there.")).rejects.toThrow(/closed/);
  });
});

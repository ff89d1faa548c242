// Faults that users of other paraphrasers report, on the bundled model. These assert guarantees, never a wording.
import { afterAll, beforeAll, expect, test } from "vitest";
import { Paraphraser } from "../../src/index.ts";

let paraphraser;
beforeAll(async () => {
  paraphraser = await Paraphraser.load({ threads: 1 });
});
afterAll(() => paraphraser.close());

const best = async (text, options) => (await paraphraser.paraphrase(text, options)).candidates[0];
const lettersOf = (text) => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");

/** A copy would meet most of these guarantees, so it does not count. */
async function reworded(source, options) {
  const { text } = await best(source, options);
  expect(lettersOf(text)).not.toBe(lettersOf(source));
  return text;
}

test("something always comes back", async () => {
  const { text, unchanged } = await best("Ok.");
  expect(text).toMatch(/\w/);
  expect(unchanged).toBe(text === "Ok.");
});

test.concurrent.for([
  ["a copy is refused", "The shop opens early on weekdays.", {}, []],
  ["names keep their case", "NASA ordered an iPad for the Oslo office.", {}, ["NASA", "iPad", "Oslo"]],
  ["Markdown stays", "## Setup\n\n- Run the installer.", {}, [/^## \S.*\n\n- \S.*$/]],
  ["internal tokens are text", "Type </s> or <extra_id_0> to end the line.", {}, ["</s>", "<extra_id_0>"]],
  // biome-ignore lint/suspicious/noTemplateCurlyInString: it is a placeholder in a user's text
  ["placeholders stay", "Hello {name}, order ${id} has shipped.", {}, ["{name}", "${id}"]],
  ["white space stays", "The shop opens early.\n\n\tWe close late.", {}, [/^\S.*\S\n\n\t\S.*$/]],
  ["other scripts stay", "The café in Łódź serves 寿司 🍣 for €9.", {}, ["café", "Łódź", "寿司", "🍣", "€9"]],
  ["dotted numbers stay", "Upgrade to version 3.10.2 before noon.", {}, ["3.10.2"]],
  ["rare names stay", "Zorblatt Logistics delivered the crate.", {}, ["Zorblatt Logistics"]],
  ["a word is kept before punctuation", "Please resend the invoice.", { keep: ["invoice"] }, [/\binvoice\b/i]],
  ["a kept phrase is contiguous", "I lost my credit card today.", { keep: ["credit card"] }, [/credit card/i]],
  ["a list keeps its number", "2. Preheat the oven.", {}, [/^2\. \w/]],
  [
    "slots keep their roles",
    "Fly from [Lima](from) to [Quito](to)",
    {},
    [/(?<!to )\[Lima\]\(from\).*(?<!from )\[Quito\]\(to\)/],
  ],
  [
    "kept words are not tacked on",
    "Move my dentist visit to next Tuesday please.",
    { keep: ["next Tuesday", "dentist"] },
    [/\b(?:my|the) (?:\w+ )?dentist/i, /\w next Tuesday|^Next Tuesday/, /^[^.?!]+[.?!]$/],
  ],
])("%s", async ([, source, options, wanted]) => {
  const text = await reworded(source, options);
  for (const part of wanted) expect(text).toMatch(part);
});

test("a 60-word sentence keeps its ending", async () => {
  const source =
    "The council has asked every driver who uses the old river road to plan a different route this week, because the " +
    "workers need to replace the broken lamps and repair the surface, and the police will turn back any heavy truck " +
    "that arrives without a permit, so the last of the local deliveries must cross before the bridge closes on Friday.";
  const text = await reworded(source);
  expect(text.slice(text.length / 2)).toMatch(/bridge.*Friday|Friday.*bridge/);
});

test("all of 80 sentences come back, with progress", async () => {
  const [source, done] = [Array.from({ length: 80 }, (_, i) => `Open box ${i + 100}.`).join(" "), []];
  const { candidates } = await paraphraser.paraphrase(source, { beam: 2, onProgress: (...both) => done.push(both) });
  expect(candidates[0].text.match(/\d+/g)).toEqual(source.match(/\d+/g));
  expect(done).toEqual(Array.from({ length: 80 }, (_, i) => [i + 1, 80]));
});

test("repetition does not grow", async () => {
  const { text } = await best("Well... we waited... and waited...");
  expect(text.length).toBeLessThan(80);
  expect(text).not.toMatch(/(\b\w+\b)(?:\W+(?:and\W+)?\1\b){2}|\.{7}/);
});

test("abbreviations end no sentence, and negation stays", async () => {
  const { sentences, candidates } = await paraphraser.paraphrase("The U.K. team doesn't start until 9 a.m.");
  expect(sentences).toHaveLength(1);
  expect(candidates[0].text).toMatch(/n't|\b(?:not|no|never|cannot|only)\b/);
});

test("neither an earlier request nor a batch changes an output", async () => {
  const [source, long] = [
    "The fee is €14.30.",
    "We asked the bank to explain the charge, but nobody could tell us why.",
  ];
  const alone = await best(source);
  const among = [];
  for await (const result of paraphraser.paraphraseMany([long, source, long])) among.push(result.candidates[0]);
  expect(among[1]).toEqual(alone);
  expect(await best(source)).toEqual(alone);
});

test("n candidates are distinct", async () => {
  const { candidates } = await paraphraser.paraphrase("Good morning", { n: 5 });
  expect(new Set(candidates.map(({ text }) => lettersOf(text))).size).toBe(candidates.length);
});

test("a changed word is gone everywhere, and a word that only holds it may stay", async () => {
  expect(await reworded("Big dogs need a big garden.", { change: ["big"] })).not.toMatch(/\bbig(?:ger|gest)?\b/i);
  const { text, unmet } = await best("The big sign is ambiguous.", { change: ["big"], keep: ["ambiguous"] });
  expect([text, unmet]).toEqual([expect.stringMatching(/ambiguous/i), []]);
});

test("when little can change, the search ends and reports what is unmet", async () => {
  const { text, unmet } = await best("go go go", { actions: "change" });
  expect(unmet.length > 0).toBe(/\b(?:go|goes|going|gone|went)\b/i.test(text));
});

test("an over-long sentence without clauses, and other languages, are passed through", async () => {
  const long = `We saw ${"the tall green tree near ".repeat(30)}the house.`;
  const source = `The shop opens early on weekdays. Ich habe meine Karte verloren. Магазин открыт. ${long}`;
  const { sentences, candidates } = await paraphraser.paraphrase(source);
  expect(sentences.map(({ candidates }) => candidates[0].reason)).toEqual([
    undefined,
    "not-english",
    "not-english",
    "too-long",
  ]);
  expect(candidates[0].text.endsWith(source.slice(sentences[1].start))).toBe(true);
});

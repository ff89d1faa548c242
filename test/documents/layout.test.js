import fc from "fast-check";
import { expect, test } from "vitest";
import { readTokenizer } from "../../src/models/folder.ts";
import { placeKeeps } from "../../src/paraphraser/keeps.ts";
import { markText } from "../../src/paraphraser/marks.ts";
import { paraphraseText } from "../../src/paraphraser/text.ts";

const tokenizer = await readTokenizer("model");

/** Paraphrases with a model that does as `write` does. */
async function paraphrase(source, write, marks = {}) {
  async function rewrite(marked) {
    const { text, kept } = placeKeeps(marked, write(marked.text.replace(/ +/g, " ")));
    return [{ text, kept, score: 0, unchanged: false, unmet: [] }];
  }
  return (await paraphraseText(markText(source, marks), {}, { tokenizer, workers: 1, rewrite })).candidates[0];
}
const swap = (text) => text.replace("committee", "board of trustees").replace("nothing", "no plan at all");

test("all but the prose comes back byte for byte", async () => {
  const page = (word) =>
    `---\r\ntitle: the cat\r\n---\r\n# The ${word} #\r\n\r\n1. Feed the ${word}.  \r\n   - [x] See [the cat](cat.md), ` +
    `\`the cat\` and <b class="cat">the ${word}</b>.\r\n\r\n\`\`\`\r\nthe cat\r\n\`\`\`\r\n\r\n` +
    `| The ${word} | 3 |\r\n|:--|--:|\r\n\r\n\r\n\tOur ${word} sleeps.`;
  const write = (text) => text.replace(/(?<![[`]the |[("])cat/g, "pet");
  expect((await paraphrase(page("cat"), write)).text).toBe(page("pet"));
});

test.each(["\n", "\r\n", "\n  ", "\n> ", "\n> >   "])("a sentence wrapped with %j is wrapped again", async (wrap) => {
  const lead = { "\n  ": "- ", "\n> ": "> ", "\n> >   ": "> > - " }[wrap] ?? "";
  const source = `${lead}The committee met on a wet afternoon and${wrap}agreed to nothing before they flew${wrap}home again.`;
  const seen = [];
  const { text } = await paraphrase(source, (sentence) => seen.push(sentence) && swap(sentence));
  expect(seen).toEqual(["The committee met on a wet afternoon and agreed to nothing before they flew home again."]);
  expect(text.split(wrap)).toEqual([
    `${lead}The board of trustees met on a wet afternoon and`,
    "agreed to no plan at all before they flew",
    "home again.",
  ]);
});

test("a kept phrase and a link keep their own breaks, and Keep offsets follow the others", async () => {
  const source =
    "> The committee took my credit\n> card and said nothing of [the\n> fee](fee) to us or to the\n> bank manager.";
  const { text, kept } = await paraphrase(source, swap, { keep: ["credit card", "bank manager"] });
  expect(kept.map(({ output }) => text.slice(output.start, output.end))).toEqual(["credit\n> card", "bank manager"]);
  expect(text).toMatch(/^> The board of trustees took my credit\n> card .* \[the\n> fee\]\(fee\) .*\n> .*\.$/);
});

test("no line comes to start with a marker", async () => {
  const source = "The committee met on a wet afternoon and\nagreed to nothing before they all flew\nhome again.";
  const MARKERS = ["-", "+", "*", "#", "##", ">", "1.", "12)", "|", "===", "---", "```", "~~~", "<div>", "[a]:"];
  const tokens = fc.array(fc.constantFrom(...MARKERS, "word", "other"), { minLength: 3, maxLength: 20 });
  const check = async (parts) => {
    const output = `They ${parts.join(" ")} left now.`;
    const { text } = await paraphrase(source, () => output);
    expect(text.replaceAll("\n", " ")).toBe(output);
    for (const line of text.split("\n")) expect(line).toMatch(/^\w{3}/);
    expect(text).toContain("\n");
  };
  await fc.assert(fc.asyncProperty(tokens, check), { seed: 1, numRuns: 200 });
});

const reasonOf = async (source, marks) => (await paraphrase(source, (text) => `${text}!`, marks)).reason;

test.each([
  "¿Dónde está la estación de tren?",
  "Je voudrais réserver une table pour deux.",
  "De winkel is vandaag gesloten.",
  "Kauppa avautuu aikaisin arkipäivisin tänään.",
  "今天天气很好。",
  "Запустите npm install перед началом.",
  "# Einleitung\n\nDas Wetter ist heute schön. Wir gehen mit dem Hund spazieren.",
])("%j is not English", async (source) => expect(await reasonOf(source)).toBe("not-english"));

test.each([
  "The café in Łódź serves 寿司 🍣 for €9.",
  "El Paso weather",
  "Kubernetes orchestrates containerized microservices reliably.",
  "Alpha α equals β.",
  "We ate pico de gallo in Rio de Janeiro.",
])("%j is English", async (source) => expect(await reasonOf(source)).toBeUndefined());

test("kept words do not decide the language", async () => {
  expect(await reasonOf("play la vie en rose de la môme")).toBe("not-english");
  expect(await reasonOf("play la vie en rose de la môme", { keep: ["la vie en rose de la môme"] })).toBeUndefined();
});

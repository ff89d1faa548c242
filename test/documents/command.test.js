import { readFileSync } from "node:fs";
import { expect, test, vi } from "vitest";
import { diffsOf } from "../../src/cli/diff.ts";
import { paraphraseCommand } from "../../src/cli/paraphrase.ts";
import { expectRefusal, scratchFile } from "../formats/scratch.js";
import { run, SAVERS } from "./run.js";

// A model that knows three synonyms, and obeys Keep.
vi.mock("../../src/paraphraser/rewrite.ts", () => ({
  async rewrite({ text: source, keeps }) {
    const synonyms = { big: "very large", shop: "store", Romania: "România, țara" };
    const isKept = (at) => keeps.some(({ start, end }) => start <= at && at < end);
    const text = source.replace(/big|shop|Romania/g, (word, at) => (isKept(at) ? word : synonyms[word]));
    return [{ text, kept: [], score: 0, unchanged: false, unmet: [] }];
  },
}));
const parakeep = (...args) => run(paraphraseCommand, ...args, "--model", "test/fixtures/model-v1", "--threads", "1");

test.each(SAVERS)("a document in %s is written back so, and printed as UTF-8", async (_, save) => {
  const page = (word) => `# The café’s ${word}\r\n\r\nWe like the ${word}.`;
  const input = scratchFile("page.md", save(page("shop")));
  await parakeep("-i", input, "-o", `${input}.out`);
  expect(readFileSync(`${input}.out`)).toEqual(save(page("store")));
  expect((await parakeep("-i", input)).stdout).toBe(`${page("store")}\n`);
});

test("what Windows-1252 cannot hold is saved as UTF-8, with a warning", async () => {
  const input = scratchFile("page.txt", Buffer.from("The café is in Romania.", "latin1"));
  expect((await parakeep("-i", input, "-o", `${input}.out`)).stderr).toMatch(/as UTF-8/);
  expect(readFileSync(`${input}.out`, "utf8")).toBe("\uFEFFThe café is in România, țara.");
});

test.each([
  ["terms.txt", "\uFEFF# Our terms\r\n\r\n  Big Shop \r\nnever used\r\nC++\r\n", []],
  ["terms.txt", "big shop\nnever used", ["--lines"]],
  ["terms.csv", "Note;Term\nours;big shop\nrare;never used", []],
])("--keep-file %s keeps its terms, and may miss", async (name, terms, flags) => {
  const source = "The big shop is open.\nThe shop is big.";
  expect(await parakeep(source, "--keep-file", scratchFile(name, terms), ...flags)).toEqual({
    stdout: "The big shop is open.\nThe store is very large.\n",
    stderr: "",
  });
});

test("a term is kept however its accents are stored", async () => {
  const { stdout } = await parakeep("The big cafe\u0301 is open.", "--keep-file", scratchFile("terms.txt", "big café"));
  expect(stdout).toBe("The big cafe\u0301 is open.\n");
});

test("the output may not replace the glossary", async () => {
  const terms = scratchFile("terms.txt", "shop");
  await expectRefusal(parakeep("The shop.", "--keep-file", terms, "-o", terms), "output-is-input", /terms/);
});

test("--diff marks the changes, but not in a file", async () => {
  const [source, diff] = [
    "- The big shop is open. It is late.",
    "- The [-big shop-]{+very large store+} is open. It is late.\n",
  ];
  const [input, output] = [scratchFile("in.md", source), scratchFile("out.md", "")];
  expect((await parakeep("-i", input, "--diff")).stdout).toBe(diff);
  expect((await parakeep("-i", input, "--diff", "-o", output)).stdout).toBe(diff);
  expect(readFileSync(output, "utf8")).toBe("- The very large store is open. It is late.");
});

test("in colour there are no brackets, and a moved line break is no change", () => {
  const candidates = [{ text: "The store\n> is open." }];
  const result = { source: "The shop is\n> open.", candidates, sentences: [{ start: 0, end: 19, candidates }] };
  expect(diffsOf(result, true)).toEqual(["The \x1b[9;31mshop\x1b[0m\x1b[32mstore\x1b[0m\n> is open."]);
});

test("a foreign document gets a few warnings and a count", async () => {
  const warnings = (await parakeep("Магазин открыт. ".repeat(25))).stderr.trimEnd().split("\n");
  expect([warnings.length, warnings.at(-1)]).toEqual([11, "parakeep: Left 15 more unchanged: it is not English."]);
});

test("limits are refused before a model is looked for", async () => {
  const refused = (...args) => run(paraphraseCommand, "--model", "nowhere", ...args);
  await expect(refused("Hello.", "-n", "51")).rejects.toThrow(/1 to 50/);
  await expect(refused("Hello.", "--beam", "101")).rejects.toThrow(/1 to 100/);
  await expectRefusal(refused("a".repeat(10_000_001)), "text-too-long", /limit is 10,000,000/);
});

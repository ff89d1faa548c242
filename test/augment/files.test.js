import fc from "fast-check";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { readTable } from "../../src/formats/table.ts";
import { openTable } from "../../src/formats/table-stream.ts";
import { SAVERS } from "../documents/run.js";
import { expectRefusal, scratchFile } from "../formats/scratch.js";
import { augmented } from "./fake.js";

/** Lines that start with "+" are those that augmenting should add. */
async function expectAdded(name, lines, settings, newline = "\n") {
  const original = lines.filter((line) => !line.startsWith("+")).join(newline);
  expect(await augmented(name, original, settings)).toBe(lines.map((line) => line.replace(/^\+/, "")).join(newline));
}

test.each([
  ["a.csv", ["id,Utterance,intent", '007,stop it,"a, b"', '+007,please stop it,"a, b"', ""]],
  ["a.csv", ["My intents;;", "", "label;TEXT;", '1;"say ""hi""; go";', '+1;"please say ""hi""; go";', ";;"]],
  ["a.csv", ["text,label", 'buy a 5" nail,=A1', '+"please buy a 5"" nail",=A1']],
  ["a.tsv", ["label\tsentence", 'x\tsay "hi" now', '+x\tplease say "hi" now']],
  ["a.csv", ["text,label", "fly to [Lima](city),x", "+please fly to [Lima](city),x"]],
  [
    "a.csv",
    ["text,entities", 'see Lima,"[{""start"":4,""end"":8}]"', '+please see Lima,"[{""start"":11,""end"":15}]"'],
  ],
  ["a.jsonl", ['{"text":"see Lima","label":[[4,8,"X"]]}', '+{"text":"please see Lima","label":[[11,15,"X"]]}', ""]],
  ["a.csv", ["text,entities", "see Lima,city", "+please see Lima,city"]],
  [
    "a.jsonl",
    [
      '{"id": 12345678901234567890, "m": {"text": 1.0}, "text": "stop it", "entities": []}',
      '+{"id": 12345678901234567890, "m": {"text": 1.0}, "text": "please stop it", "entities": []}',
      "",
    ],
  ],
])("%s: new rows follow their originals, and differ only in the text: %j", async (name, lines) => {
  await expectAdded(name, lines);
  await expectAdded(name, lines, {}, "\r\n");
});

test.each(["subject", "2"])("--column %s chooses the text", (column) =>
  expectAdded("a.csv", ["text,subject", "x,stop it", "+x,please stop it"], { column }),
);

test.each(SAVERS)("a table in %s is written back so", async (_, save) => {
  const write = (text) => [`Please ${text}`];
  expect(await augmented("a.csv", save("text,label\nAnn’s café.,é\n"), { write })).toEqual(
    save("text,label\nAnn’s café.,é\nPlease Ann’s café.,é\n"),
  );
});

test("a new cell is never a formula, nor beyond the file's encoding", async () => {
  const write = () => ["=1+1.", "+ add.", "-5 now.", "@me go.", '"=1" now.', "Țara.", "Sum it."];
  const saved = await augmented("a.tsv", Buffer.from("text\tlabel\nAdd it.\té", "latin1"), { write, n: 9 });
  expect(saved.toString("latin1")).toBe("text\tlabel\nAdd it.\té\nSum it.\té");
});

test.each([
  ["JavaScript", 7, 14],
  ["Python", 6, 13],
])("offsets after an emoji are counted as %s did", async (_, was, is) => {
  const row = (text, start) => JSON.stringify({ text, entities: [{ start, end: start + 4, value: "Lima" }] });
  await expectAdded("a.jsonl", [row("see 🍣 Lima", was), `+${row("please see 🍣 Lima", is)}`]);
});

test("where the file does not show how it counts, no emoji comes before a slot", async () => {
  const row = (text, start) => JSON.stringify({ text, entities: [{ start, end: start + 4 }] });
  const write = () => ["🍣 Lima", "Visit Lima 🍣"];
  await expectAdded("a.jsonl", [row("See Lima 🍣", 4), `+${row("Visit Lima 🍣", 6)}`], { write });
});

test("offsets are found though the first megabyte has none", async () => {
  const rows = [{ text: "7", note: "x".repeat(1_100_000) }, ...Array(3).fill({ text: "7", note: "x".repeat(200_000) })];
  rows.push({ text: "see Lima", spans: [{ start: 4, end: 8 }] });
  const written = await augmented("a.jsonl", rows.map((row) => JSON.stringify(row)).join("\n"));
  expect(JSON.parse(written.split("\n").at(-1))).toEqual({ text: "please see Lima", spans: [{ start: 11, end: 15 }] });
});

const NLU = String.raw`version: "3.1"
# A comment.
nlu:
- intent: fly  # Another.
  metadata: {team: a}
  examples: |
    - fly to [Lima](city)
+    - please fly to [Lima](city)
    # - fly nowhere

    - fly to [NYC](city:New York) at [9]{"entity": "time", "role": "at"}
+    - please fly to [NYC](city:New York) at [9]{"entity": "time", "role": "at"}
    - see [Quito][{"entity": "city"}, {"entity": "place", "group": "1"}] now
+    - please see [Quito][{"entity": "city"}, {"entity": "place", "group": "1"}] now
- synonym: New York
  examples: |
    - the big apple
- regex: code
  examples: |
    - \d{5}
- intent: empty
- intent: greet
  examples:
  - text: |
      say hi to [Ann](name)
    metadata:
      mood: good
+  - text: |
+      please say hi to [Ann](name)
+    metadata:
+      mood: good
  # Between.
  - text: wave at me  # Plain.
+  - text: "please wave at me"
responses:
  utter_hi:
  - text: say nothing
`.split("\n");

test.each(["\n", "\r\n"])("Rasa's YAML gains examples in every syntax, and loses nothing (%j)", (newline) =>
  expectAdded("nlu.yml", NLU, {}, newline),
);

test("a list in brackets stays valid, and YAML is known without its extension", async () => {
  const { nlu } = parse(await augmented("nlu", "nlu:\n- intent: a\n  examples: [{text: go on}]"));
  expect(nlu[0].examples).toEqual([{ text: "go on" }, { text: "please go on" }]);
});

test.each([
  ["a.csv", "foo,bar\nstop it,x\n", "missing-column", /--column/],
  ["a.csv", "text,label\nstop,x\ngo, now,x\n", "malformed-row", /line 3: expected 2 fields/],
  ["a.csv", "text,label\nstop,x\n,x\n", "malformed-row", /line 3: .*empty/],
  ["a.csv", "text,label\n", "empty-file", /no rows/],
  ["a.jsonl", '{"text":"go"}\n{"text":"go","entities":[{"start":1,"end":7}]}', "malformed-row", /line 2, .*1 to 7/],
  [
    "a.jsonl",
    '{"text":"go","entities":[{"start":"0","end":2}]}',
    "malformed-row",
    /line 1, "entities": .*whole numbers/,
  ],
  ["a.yml", "nlu:\n- intent: a\n  intent: b\n", "malformed-yaml", /line 3/],
  ["a.yml", "nlu:\n- intent: a\n  examples:\n  - go\n", "malformed-yaml", /line 4: .*"text"/],
  ["a.yml", "nlu:\n- intent: a\n  examples: >\n    - go\n", "malformed-yaml", /line 3: .*examples: \|/],
  ["a.yml", "stories: []\n", "unsupported-format", /"nlu"/],
])("%s with %j is refused before the model loads", (name, contents, code, message) =>
  expectRefusal(augmented(name, contents, { load: undefined }), code, message),
);

test.each([",", "\t"])("a table of several blocks streams as it reads whole, with %j", async (delimiter) => {
  const cells = fc.sample(fc.array(fc.constantFrom('"', "\r\n", delimiter, "é", "x".repeat(200))), {
    seed: 1,
    numRuns: 4000,
  });
  const rows = cells.map((parts) => `"a${parts.join("").replaceAll('"', '""')}"`);
  // The first quote is beyond the first block.
  const text = ["text", ...Array(1100).fill("y".repeat(1000)), ...rows, ...rows]
    .map((cell) => `${cell}${delimiter}label\r\n`)
    .join("");
  const path = scratchFile("big", text);
  const typed = [];
  for await (const part of (await openTable(path)).read()) typed.push(part);
  expect(typed.map(({ typed }) => typed).join("") === text).toBe(true);
  expect(JSON.stringify(typed.flatMap(({ row }) => row ?? [])) === JSON.stringify((await readTable(path)).rows)).toBe(
    true,
  );
});

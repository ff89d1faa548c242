import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { readTable } from "../../src/formats/table.ts";
import { findColumn } from "../../src/formats/table-columns.ts";
import { expectRefusal, scratchFile } from "./scratch.js";

const read = (name, text) => readTable(scratchFile(name, text));
const cellsOf = async (name, text) => (await read(name, text)).rows.map(({ cells }) => cells);
const repeat = (row, count) => Array.from({ length: count }, () => row);

describe("quotes between tabs", () => {
  test.each([
    ["around a field", ['"Hello."\t"Hi."']],
    ["around a field with a comma", ['"Hello, you."\tHi.']],
    ["at a field's start", ['"Stop," she said.\tShe said "stop".']],
    ["left open in one row and closed in a later one", ['One.\t"It began.', 'Two.\tIt ended."']],
    ["doubled, but more often stray", ['"Yes.""No."\tYes or no.', 'A 5" nail.\tA nail of 5".']],
  ])("are text %s", async (_, lines) => {
    const table = await read("a.tsv", ["source\ttarget", ...lines].join("\n"));
    expect(table.rows.map(({ cells }) => cells.join("\t"))).toEqual(lines);
    expect(table.format).toEqual({ delimiter: "\t", quoted: false });
  });

  test.each([
    ["a doubled quote", 'source\ttarget\n"Say ""hi""."\t"Greet."', [['Say "hi".', "Greet."]]],
    ["a quoted header", 'Title\n"source"\t"target"\n"Hi."\t"Hello."', [["Hi.", "Hello."]]],
    ["a quoted tab", 'source\ttarget\n"a\tb"\tc', [["a\tb", "c"]]],
    ["a quoted line break", 'source\ttarget\r\n"a\r\nb"\tc\r\n', [["a\nb", "c"]]],
    ["quotes on all text", `id\ttext\n${'1\t"Hi."\n'.repeat(5)}`, repeat(["1", "Hi."], 5)],
    ["quotes on just the commas", `source\ttarget\n${'"Hi, you."\tHi.\n'.repeat(5)}`, repeat(["Hi, you.", "Hi."], 5)],
  ])("are syntax given %s", async (_, text, cells) => expect(await cellsOf("a.tsv", text)).toEqual(cells));
});

describe("CSV", () => {
  test("keeps stray quotes, and the rows below them", async () => {
    const text = 'source,target\n"It began,A 5" nail\n"Go" he said, "Go, now"\n';
    expect(await cellsOf("a.csv", text)).toEqual([
      ['"It began', 'A 5" nail'],
      ['"Go" he said', "Go, now"],
    ]);
  });

  test("reads back whatever a spreadsheet writes", async () => {
    const cell = fc.string({ unit: fc.constantFrom(...'ab é🍣",;\t\n') }).map((text) => `${text}x`);
    const rows = fc.array(fc.tuple(cell, cell), { minLength: 1 });
    const property = fc.asyncProperty(rows, fc.constantFrom(",", ";"), fc.boolean(), async (rows, delimiter, all) => {
      const quote = (text) =>
        all || /["\n]/.test(text) || text.includes(delimiter) ? `"${text.replaceAll('"', '""')}"` : text;
      const text = [["source", "target"], ...rows].map((row) => row.map(quote).join(delimiter)).join("\r\n");
      expect(await cellsOf("a.csv", text)).toEqual(rows);
    });
    await fc.assert(property, { seed: 1, numRuns: 100 });
  });
});

describe("layout", () => {
  test.each([
    ["a.csv", 'text\nHello\n"Hi, you"\n', [["Hello"], ["Hi, you"]]],
    ["a.txt", "text\nHi, you\nYes, sir\n", [["Hi, you"], ["Yes, sir"]]],
    ["a.tsv", "utterance,topic\nHi,greet\n", [["Hi", "greet"]]],
    ["a.txt", "Before, I ran.\tI ran, once.\n", [["Before, I ran.", "I ran, once."]]],
    ["a.csv", "Before, I ran.;I ran.\n", [["Before, I ran.", "I ran."]]],
    ["a.csv", "I ran; I won.,I won.\n", [["I ran; I won.", "I won."]]],
    ["a.csv", '"Yes, go; now.","Go, now."\n', [["Yes, go; now.", "Go, now."]]],
    ["a.csv", "sep=;\nHi, you;Hello\n", [["Hi, you", "Hello"]]],
    ["a.csv", "Question?,Any questions?\n", [["Question?", "Any questions?"]]],
  ])("finds the delimiter and the header of %s: %j", async (name, text, cells) => {
    expect(await cellsOf(name, text)).toEqual(cells);
  });

  test("keeps the line on which each row starts", async () => {
    const { rows } = await read("a.csv", 'Title\r\n\r\nsource,target\r\n"a\r\nb",c\r\n,\r\nd,e');
    expect(rows.map(({ line }) => line)).toEqual([4, 7]);
  });

  test("finds a column by its name, its role or its number", async () => {
    const table = await read("a.csv", "Row ID,Utterance,Intent\n1,Hi,greet\n");
    const found = ["row_id", "text", "label", "3", "4", "target"].map((name) => findColumn(table, name));
    expect(found).toEqual([0, 1, 2, 2, undefined, undefined]);
  });
});

describe("JSON Lines", () => {
  test("has a column for every key, and keeps each record", async () => {
    const table = await read("a.txt", '{"text":"Hi","n":1}\n\n{"tags":["a"],"text":"Bye","n":null}\n');
    expect(table.columns).toEqual(["text", "n", "tags"]);
    expect(table.rows).toEqual([
      { line: 1, cells: ["Hi", "1", ""], record: { text: "Hi", n: 1 } },
      { line: 3, cells: ["Bye", "", '["a"]'], record: { text: "Bye", n: null, tags: ["a"] } },
    ]);
  });

  test("is not a sentence that starts with a placeholder", async () => {
    expect(await cellsOf("a.txt", "{name} left.\t{name} went.")).toEqual([["{name} left.", "{name} went."]]);
  });
});

test.each([
  ["a.tsv", " \n", "empty-file", /is empty/],
  ["a.tsv", "source\ttarget\n", "empty-file", /a header but no rows/],
  [
    "a.tsv",
    "source\ttarget\na\tb\nc\n",
    "malformed-row",
    /a\.tsv, line 3: expected 2 fields separated by tabs, but found 1/,
  ],
  ["a.tsv", 'source\ttarget\n"a\nb"\tc\nd\n', "malformed-row", /line 4: .*found 1/],
  ["a.csv", "source,target\nHi, you,Hello\n", "malformed-row", /line 2: .*found 3\. Put double quotes/],
  ["a.csv", "source,target,\nHi, you,Hello\n", "malformed-row", /line 2: .*found 3/],
  ["a.jsonl", '{"a":1}\n{"a":\n', "malformed-row", /line 2: this is not valid JSON/],
  ["a.jsonl", '{"a":1}\n[1]\n', "malformed-row", /line 2: expected a JSON object/],
  ["a.json", '[\n{"a":1}\n]\n', "unsupported-format", /one object on each line/],
])("refuses %s: %j", (name, text, code, message) => expectRefusal(read(name, text), code, message));

test("a first row whose label is also a column's name is data", async () => {
  const rows = [
    ["what time is it", "question"],
    ["hello there", "greet"],
    ["where is my order", "question"],
  ];
  expect(await cellsOf("a.tsv", rows.map((cells) => cells.join("\t")).join("\n"))).toEqual(rows);
});

test("CAFÉ’S in Windows-1252 is not taken for UTF-8", async () =>
  expect(await cellsOf("a.tsv", Buffer.from("text\nCAF\xC9\x92S menu\n", "latin1"))).toEqual([["CAFÉ’S menu"]]));

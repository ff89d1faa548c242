import { describe, expect, test, vi } from "vitest";
import { readColumns, readPairs } from "../../src/formats/pairs.ts";
import { expectRefusal, scratchFile } from "./scratch.js";

const PAIRS = [
  { source: "The café opens at nine, not ten.", target: "It opens at nine; not at ten." },
  { source: '"No" was her answer.', target: 'She said "no".' },
];
const BODY = PAIRS.map(({ source, target }) => `${source}\t${target}\n`).join("");
const TSV = `source\ttarget\n${BODY}`;
const CSV_BODY =
  '"The café opens at nine, not ten.",It opens at nine; not at ten.\n"""No"" was her answer.","She said ""no""."\n';
const CSV = `source,target\n${CSV_BODY}`;
const JSONL = PAIRS.map((pair) => `${JSON.stringify(pair)}\n`).join("");

const read = (text, options) => readPairs(scratchFile("pairs.txt", text), options);

describe("files as people save them", () => {
  const savings = {
    clean: (text) => text,
    "a byte-order mark": (text) => `\uFEFF${text}`,
    "UTF-16": (text) => Buffer.from(`\uFEFF${text}`, "utf16le"),
    "Windows-1252": (text) => Buffer.from(text, "latin1"),
    CRLF: (text) => text.replaceAll("\n", "\r\n"),
    CR: (text) => text.replaceAll("\n", "\r"),
    "no last line end": (text) => text.trimEnd(),
    "empty rows": (text) => `\n${text.replaceAll("\n", "\n \n")}`,
    "trailing spaces": (text) => text.replaceAll("\n", "  \n"),
    "Ctrl-Z": (text) => `${text}\x1A`,
    "capital names": (text) => text.replace(/source|target/g, (name) => name.toUpperCase()),
  };
  describe.each(Object.entries({ TSV, CSV, JSONL, "TSV without a header": BODY, "CSV without a header": CSV_BODY }))(
    "%s",
    (_, text) => {
      test.each(Object.entries(savings))("%s", async (_, save) => expect(await read(save(text))).toEqual(PAIRS));
    },
  );

  test.each([
    ["a title", `My pairs\n\n${TSV}`],
    ["a title that is a column name", `Paraphrase\t\n${TSV}`],
    ["a title with a comma", `My pairs, March\n${CSV}`],
    ["metadata", `Source,Support tickets\nExported,2024-03-01\n${CSV}`],
    ["padding", `${CSV.replaceAll("\n", ",,\n")},,,\n`],
    ["an empty first column", CSV.replace(/^(?=.)/gm, ",")],
    ["semicolons", `source;target\n${PAIRS[0].source};"${PAIRS[0].target}"\n${PAIRS[1].source};${PAIRS[1].target}`],
    ["columns in another order", TSV.replace(/(.+)\t(.+)/g, "$2\t$1")],
  ])("%s", async (_, text) => expect(await read(text)).toEqual(PAIRS));

  test("two files joined", async () => {
    expect(await read(`\uFEFF${TSV}\uFEFF${TSV}`)).toEqual([...PAIRS, ...PAIRS]);
  });

  test.each([
    "question1\tquestion2",
    "Sentence 1\tSentence 2",
    "original\tparaphrase",
    "INPUT\tOUTPUT",
    "text_a\ttext_b",
    "#1 String\t#2 String",
    "Original sentence\tRewritten",
  ])("the header %j", async (header) => expect(await read(`${header}\n${BODY}`)).toEqual(PAIRS));
});

describe("readPairs", () => {
  test("prefers names that go together to a column that says where a row is from", async () => {
    expect(await read("source,sentence1,sentence2\nweb,a,b")).toEqual([{ source: "a", target: "b" }]);
  });

  test("takes columns by name or number", async () => {
    expect(await readColumns(scratchFile("a.tsv", "x\tplain\tfancy\n1\ta\tb"), ["Fancy", "plain"])).toEqual([
      ["b", "a"],
    ]);
    expect(await readColumns(scratchFile("a.tsv", "x\ta\tb"), ["2", "3"])).toEqual([["a", "b"]]);
  });

  test("keeps a first row that may be a header, and says so", async () => {
    const onWarning = vi.fn();
    expect(await read(`formal\tcasual\n${BODY}`, { onWarning })).toHaveLength(3);
    expect(await read(BODY, { onWarning })).toHaveLength(2);
    expect(onWarning.mock.calls).toEqual([[expect.stringMatching(/line 1: "formal" and "casual" are read as a pair/)]]);
  });

  test.each([
    ["is_duplicate", "1", "0"],
    ["label", "1.0", "0.0"],
    ["Label", "TRUE", "FALSE"],
  ])("leaves out and counts the rows that %s rejects", async (name, yes, no) => {
    const onWarning = vi.fn();
    const pairs = await read(`question1,question2,${name}\na,b,${yes}\nc,,${no}\n`, { onWarning });
    expect(pairs).toEqual([{ source: "a", target: "b" }]);
    expect(onWarning.mock.calls).toEqual([[expect.stringMatching(/left out 1 of 2 rows/)]]);
  });

  test("ignores a label that is a class", async () => {
    expect(await read("source,target,label\na,b,0\nc,d,7\ne,f,12\n")).toHaveLength(3);
  });

  test.each([
    ["source\ttarget\na\tb\n\nc\t \n", "malformed-row", /pairs\.txt, line 4: the column "target" is empty/],
    ["Only one.\na\tb\nc\td\n", "malformed-row", /line 1: expected 2 fields/],
    ['{"source":"a","target":"b"}\n{"source":"c"}', "malformed-row", /line 2: the column "target" is missing/],
    ['{"source":"a","target":["b"]}', "malformed-row", /line 1: .*a list/],
    ["source,target,label\na,b,1\nc,d,0\ne,f,n/a", "malformed-row", /line 4: .*"n\/a", but should have 0 or 1/],
    ["source,target,label\na,b,0", "no-paraphrases", /marks no row/],
    ["source\tnotes\na\tb", "missing-column", /no column "target"\. Its columns are "source", "notes"/],
    ["a\tb\tc", "missing-column", /needs a header row/],
    ["source\ttarget\ttarget\na\tb\tc", "duplicate-column", /2 columns named "target"/],
  ])("refuses %j", (text, code, message) => expectRefusal(read(text), code, message));
});

describe("readColumns", () => {
  const NAMES = ["source", "target", "output"];
  const columns = (text, options) => readColumns(scratchFile("scores.tsv", text), NAMES, options);

  test.each(["output\tsource\ttarget", "Output\tInput\tReference", "prediction\tquestion1\tquestion2"])(
    "finds the columns of %j",
    async (header) => expect(await columns(`${header}\nc\ta\tb\n`)).toEqual([["a", "b", "c"]]),
  );

  test("never scores the output against itself", () =>
    expectRefusal(columns("input\toutput\na\tb\n"), "missing-column", /"target"/));

  test("allows empty cells only where told to", async () => {
    const text = "source\ttarget\toutput\na\tb\t\n";
    expect(await columns(text, { allowEmpty: ["output"] })).toEqual([["a", "b", ""]]);
    await expectRefusal(columns(text), "malformed-row", /line 2: the column "output" is empty/);
  });
});

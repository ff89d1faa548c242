import { readFileSync } from "node:fs";
import { join } from "node:path";
import { afterEach, expect, test, vi } from "vitest";
import { prepareCommand } from "../../src/cli/prepare.ts";
import { readPairs } from "../../src/formats/pairs.ts";
import { readWordPiece } from "../../src/models/folder.ts";
import { prepare } from "../../src/prepare/prepare.ts";
import { statisticsOf } from "../../src/prepare/statistics.ts";
import { sampleAutomatic } from "../../src/prepare/twitter.ts";
import { randomFrom } from "../../src/random.ts";
import { expectRefusal, scratchFile, scratchFolder } from "../formats/scratch.js";
import { bert } from "../models/paper.js";

afterEach(() => vi.restoreAllMocks());

const lines = (count, lineFor) => Array.from({ length: count }, (_, i) => `${lineFor(i)}\n`).join("");
/** A number as a word, since the tiny vocabulary has no digits. */
const word = (i) => `k${`${i}`.replace(/\d/g, (digit) => "bcdfghjkmp"[digit])}`;

// 124 duplicates, of which the first 60 share their sources, and as many other pairs.
const quora = () =>
  scratchFile(
    "quora.tsv",
    `id\tqid1\tqid2\tquestion1\tquestion2\tis_duplicate\n${lines(248, (n) => {
      const i = n >> 1;
      return `"${n}"\t"1"\t"2"\t"""${word(i < 60 ? i % 6 : i)}"" is\n new?"\t"${n % 2 ? "Not" : "So"} ${word(i)}?"\t"${1 - (n % 2)}"`;
    })}`,
  );

async function prepared(options) {
  const [out, warnings] = [scratchFolder(), []];
  const statistics = await prepare({ out, bert, seed: 0, ...options }, (warning) => warnings.push(warning));
  const read = (data, ...names) => Promise.all(names.map((name) => readPairs(join(out, data, `${name}.tsv`))));
  return { out, statistics, warnings, read };
}

test("Quora's duplicates are dealt in the paper's proportions, and Quora2 holds out no shared source", async () => {
  const { read, warnings, statistics } = await prepared({ quora: quora() });
  for (const data of ["quora1", "quora2"]) {
    const splits = await read(data, "train", "valid", "test");
    expect(splits.map(({ length }) => length)).toEqual([100, 4, 20]);
    expect(new Set(splits.flat().map(({ target }) => target))).toEqual(
      new Set(Array.from({ length: 124 }, (_, i) => `So ${word(i)}?`)),
    );
    expect(splits.flat()).toContainEqual({ source: '"kb" is new?', target: "So kb?" });
  }
  expect(statistics.map(({ overlap }) => overlap[1].sources > 0)).toEqual([true, false]);
  expect(warnings.join()).toMatch(/only 124 Quora paraphrases, and the paper took 124000/);
});

test("the splits follow from the seed, and are not overwritten", async () => {
  const runs = await Promise.all([0, 0, 1].map((seed) => prepared({ quora: quora(), seed })));
  const [first, again, other] = runs.map(({ out }) => readFileSync(join(out, "quora2/test.tsv"), "utf8"));
  expect(again).toBe(first);
  expect(other).not.toBe(first);
  await expectRefusal(prepared({ quora: quora(), out: runs[0].out }), "out-exists", /train\.tsv exists/);
});

const labelled = (from) =>
  scratchFile(
    "labelled.txt",
    lines(14, (i) => `"A ${word(from + i)}\tThe ${word(from + i)}, then\t(${i % 7}, 6)\thttps://example.org/${i}`),
  );
const automatic = () => scratchFile("auto.txt", `${lines(30, (i) => `THE ${word(i)}, then\tnew ${word(i)}`)}broken\n`);

test("Twitter holds out pairs with four votes or more, and its clean split shares no sentence with them", async () => {
  const { read, warnings } = await prepared({ twitterAuto: automatic(), twitterLabelled: [labelled(0), labelled(14)] });
  const [train, valid, test, clean] = await read("twitter", "train", "valid", "test", "train-clean");
  const voted = Array.from({ length: 28 }, (_, i) => i).filter((i) => i % 7 >= 4);
  expect([train, valid, test, clean].map(({ length }) => length)).toEqual([30, 2, 10, 18]);
  expect([...valid, ...test].map(({ source }) => source).sort()).toEqual(voted.map((i) => `"A ${word(i)}`).sort());
  expect(clean.filter(({ target }) => voted.some((i) => target === `new ${word(i)}`))).toEqual([]);
  expect(warnings[0]).toMatch(/left out 1 lines.*The first is 31/);
});

test("the automatic pairs are sampled from the whole file", async () => {
  const file = scratchFile(
    "auto.txt",
    lines(4000, (i) => `${i}\tb`),
  );
  const sample = (await sampleAutomatic(file, 400, randomFrom(0), () => {})).map(({ source }) => Number(source));
  expect(new Set(sample).size).toBe(400);
  expect(sample.reduce((a, b) => a + b) / 400 / 4000).toBeCloseTo(0.5, 1);
});

test("quotes that a CSV writer added are taken off, and a tweet's own are not", async () => {
  const file = scratchFile("auto.txt", '"She said ""no"""\t"No, never"\r\n');
  expect(await sampleAutomatic(file, 9, randomFrom(0), () => {})).toEqual([
    { source: 'She said "no"', target: '"No, never"' },
  ]);
});

test("lengths and overlap are counted after preprocessing", async () => {
  const pairs = (...texts) => texts.map((text) => text.split("|")).map(([source, target]) => ({ source, target }));
  const splits = {
    train: pairs("cats|dog"),
    valid: pairs(`home|${"we ".repeat(30)}`),
    test: pairs("Cat|dogs", "cat|star", "dog|cat", "we|we"),
  };
  expect(statisticsOf("toy", splits, await readWordPiece(bert))).toMatchObject({
    pieces: { max: 20, min: 1, mean: 31 / 12 },
    overlap: [{ seen: 0 }, { of: "test", in: "train", pairs: 25, sources: 50, seen: 75 }, { seen: 0 }],
  });
});

test("the command prints Table 5 and the overlap", async () => {
  const write = vi.spyOn(process.stdout, "write").mockReturnValue(true);
  await prepareCommand().parseAsync(["--quora", quora(), "--bert", bert, "--out", scratchFolder(), "--quiet"], {
    from: "user",
  });
  expect(write.mock.lastCall[0]).toMatch(/^Table 5.*\nquora1 +100 +4 +20 .*quora2: test in train +0\.0% +0\.0%/s);
});

test.each([
  ["nothing", () => ({}), "bad-option", /Give --quora/],
  ["half of Twitter", () => ({ twitterAuto: automatic() }), "bad-option", /both/],
  [
    "labelled pairs as automatic ones",
    () => ({ twitterAuto: labelled(0), twitterLabelled: [labelled(0)] }),
    "malformed-row",
    /line 1: expected two tweets with/,
  ],
  [
    "pairs without votes",
    () => ({ twitterAuto: automatic(), twitterLabelled: [scratchFile("a.txt", "a b\tc d\n")] }),
    "malformed-row",
    /\(4,6\)/,
  ],
  ["too few pairs", () => ({ quora: scratchFile("a.tsv", "source\ttarget\na\tb\n") }), "too-few-pairs", /1, of 124000/],
])("%s is refused", (_, options, code, message) => expectRefusal(prepared(options()), code, message));

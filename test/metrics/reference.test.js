import { describe, expect, test } from "vitest";
import { paperPreprocessor, scoreEach } from "../../src/metrics/index.ts";
import { porterStem } from "../../src/metrics/porter.ts";
import { loadSynonyms } from "../../src/metrics/wordnet.ts";
import { wordTokenize } from "../../src/text/treebank.ts";
import { readJson, readRows } from "./fixtures.js";

test("every score of every row is NLTK's or torchmetrics'", async () => {
  const rows = readRows("metrics.jsonl");
  for (const [index, scores] of (await scoreEach(rows)).entries()) {
    for (const [name, expected] of Object.entries(rows[index].scores)) {
      // The fixture is rounded to four places, and its ROUGE is single precision.
      expect(Math.abs(scores[name] - expected), `${name} of row ${index + 1}`).toBeLessThan(1e-4);
    }
  }
});

test.each(readRows("tokens.jsonl"))("tokenizes $text as NLTK does", ({ text, tokens }) => {
  expect(wordTokenize(text)).toEqual(tokens);
});

test("stems as NLTK's Porter stemmer does", () => {
  const stems = readJson("stems.json");
  expect(Object.fromEntries(Object.keys(stems).map((word) => [word, porterStem(word)]))).toEqual(stems);
});

test("WordNet finds synonyms through regular and irregular forms", async () => {
  const synonyms = await loadSynonyms();
  expect(synonyms("car")).toContain("auto");
  expect(synonyms("taller")).toContain("tall");
  expect(synonyms("bought")).toContain("purchase");
  expect(synonyms("abounding")).toContain("galore"); // stored as "galore(ip)"
  expect(synonyms("car")).not.toContain("cable_car");
  expect(synonyms("'hood")).toContain("'hood"); // the first and last lines of an index
  expect(synonyms("zyrian")).toContain("Zyrian");
  for (const unknown of ["", "!", "zzzz", "司", "constructorx"]) expect(synonyms(unknown).size).toBe(0);
});

describe("the paper's preprocessing", () => {
  const { preprocess, decode } = paperPreprocessor(readJson("tokenizer.json"));

  test("matches the reference at every stage", () => {
    for (const { text, ...expected } of readRows("preprocessing.jsonl")) expect(preprocess(text)).toEqual(expected);
  });

  test("takes blank text", () => {
    expect(preprocess(" \n")).toEqual({ stemmed: "", ids: [], scored: "" });
  });

  test("decodes without special tokens", () => {
    const { ids, scored } = preprocess("Where is my order?");
    expect(decode([101, ...ids, 102, 0])).toBe(scored);
    expect(decode([101, 102])).toBe("");
  });

  test("refuses another tokenizer, or a path in place of one", () => {
    const cased = readJson("tokenizer.json");
    cased.normalizer.lowercase = false;
    for (const json of [cased, {}, "tokenizer.json"])
      expect(() => paperPreprocessor(json)).toThrow(/bert-base-uncased/);
  });
});

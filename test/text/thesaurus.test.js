import { expect, test } from "vitest";
import { formsOf, phraseFormsOf, readingsOf } from "../../src/text/inflection.ts";
import { synonymsOf } from "../../src/text/thesaurus.ts";
import { ENTRIES } from "../../src/text/thesaurus-entries.ts";

test.each([
  ["try", "s", ["tries"]],
  ["watch", "s", ["watches"]],
  ["child", "s", ["children"]],
  ["stop", "ed", ["stopped"]],
  ["buy", "ed", ["bought"]],
  ["cut", "ed", ["cut"]],
  ["make", "ing", ["making"]],
  ["tie", "ing", ["tying"]],
  ["see", "ing", ["seeing"]],
])("%s with -%s is %j", (lemma, inflection, forms) => {
  expect(formsOf(lemma, inflection)).toEqual(forms);
  expect(readingsOf(forms[0])).toContainEqual({ lemma, inflection });
});

test("a word that only looks inflected is not read so", () => {
  expect(readingsOf("seed").map(({ lemma }) => lemma)).not.toContain("see");
  expect(readingsOf("hoping").map(({ lemma }) => lemma)).not.toContain("hop");
});

test("a phrase inflects on its verb or its noun", () => {
  expect(phraseFormsOf("pick up", "ing")).toEqual(["picking up"]);
  expect(phraseFormsOf("staff member", "s")).toContain("staff members");
  expect(phraseFormsOf("useful", "er")).toEqual(["more useful"]);
});

test("an inflected word or phrase finds its lemma's synonyms", () => {
  expect(synonymsOf("bought")).toContainEqual(expect.objectContaining({ lemma: "purchase", inflection: "ed" }));
  expect(synonymsOf("giving up")).toContainEqual(expect.objectContaining({ lemma: "quit", inflection: "ing" }));
  expect(synonymsOf("constructor zzz")).toEqual([]);
});

test("each lemma has one well-formed line", () => {
  const lines = ENTRIES.split("\n");
  const phrase = "[a-z][a-z' -]*";
  expect(lines.filter((line) => !new RegExp(`^${phrase}: ${phrase}([,;] ${phrase})*$`).test(line))).toEqual([]);
  expect(new Set(lines.map((line) => line.split(":")[0])).size).toBe(lines.length);
});

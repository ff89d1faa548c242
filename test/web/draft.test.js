import { expect, test } from "vitest";
import { findWords } from "../../src/text/words.ts";
import { EMPTY, EXAMPLES } from "../../web/draft/draft.ts";
import { jobsOf } from "../../web/draft/jobs.ts";
import { linesOf, runsOf } from "../../web/draft/lines.ts";
import { follow, targetOf, withAction } from "../../web/draft/marks.ts";
import { notesOn, notesOutside } from "../../web/draft/notes.ts";

/** Reads a draft written with [keep] and <change>. */
function draftOf(marked) {
  const marks = [...marked.matchAll(/\[.*?\]|<.*?>/g)].map(({ 0: match, index }, i) => ({
    start: index - 2 * i,
    end: index - 2 * i + match.length - 2,
    action: match[0] === "[" ? "keep" : "change",
  }));
  return { ...EMPTY, text: marked.replace(/[[\]<>]/g, ""), marks };
}

// The caret after the edit is written as |.
test.each([
  ["A [big] dog", "Oh, a| [big] dog"],
  ["A [big] dog", "A [big] dog barks|"],
  ["A [big] dog", "A [big],| dog"],
  ["A [big] dog", "A bigg| dog"],
  ["A [big] <dog>", "A |<dog>"],
  ["My [credit card] <broke>", "My credit gift |card <broke>"],
  ["It is <very> good", "It is very |<very> good"],
  ["It is <very> good", "It is <very> very| good"],
  ["go <go> go", "|<go> go"],
  ["One [two] three <four> five", "Zero 🍣 [two] and <four> six|"],
])("marks follow the edit from %s to %s", (before, after) => {
  const [from, to] = [draftOf(before), draftOf(after.replace("|", ""))];
  const caret = draftOf(after).text.indexOf("|");
  expect(follow(from.marks, from.text, to.text, caret)).toEqual(to.marks);
});

test("a caret means its marked phrase; a selection means the words that it touches, and cuts into phrases", () => {
  const { text, marks } = draftOf("[My old credit card] broke, sadly");
  const words = findWords(text);
  expect(targetOf({ start: 4, end: 4 }, words, marks)).toMatchObject({ start: 0, end: 18 });
  expect(targetOf({ start: 24, end: 26 }, words, marks)).toBeUndefined();
  const old = targetOf({ start: 2, end: 5 }, words, marks);
  expect(withAction(marks, old, "change", words)).toEqual(draftOf("[My] <old> [credit card] broke, sadly").marks);
  expect(withAction(marks, old, "optional", words)).toEqual(draftOf("[My] old [credit card] broke, sadly").marks);
});

test("a sentence's request does not depend on the others; Keep joins sentences, and Change does not", () => {
  const keys = (marked) => jobsOf(draftOf(marked)).map(({ key }) => key);
  expect(keys("It <rained> all day. We [left].")[1]).toBe(keys("Hi. We [left].")[1]);
  expect(keys("It [rained. We] left.")).toHaveLength(1);
  expect(jobsOf(draftOf("It <rained. We> left.")).map(({ call }) => call.body.change)).toEqual([
    [{ start: 3, end: 10 }],
    [{ start: 0, end: 2 }],
  ]);
});

test("a sentence that is wrapped in a block quote is sent as one", () => {
  const marks = [{ start: 16, end: 20, action: "change" }];
  const [, { call }] = jobsOf({ text: "> It rained. We left\n> at noon.", marks });
  expect(call.body).toMatchObject({ text: "> We left\n> at noon.", change: [{ start: 5, end: 9 }] });
});

function lineOf(source, candidate, pick) {
  const candidates = [{ score: 0, unchanged: false, kept: [], unmet: [], ...candidate }];
  const result = { source, sentences: [{ start: 0, end: source.length, candidates }] };
  const lines = (picks) => linesOf({ origin: 0, key: "" }, result, picks);
  return lines(pick ? { [lines({})[0].key]: pick } : {})[0];
}

test("new and kept words are highlighted in runs, also after a swap", () => {
  const candidate = { text: "Please send the invoice", kept: [{ output: { start: 16, end: 23 } }] };
  const line = lineOf("Send the invoice", candidate, { index: 0, text: "Please pass on the invoice" });
  expect(runsOf(line).map(({ start, end, state }) => `${state}: ${line.text.slice(start, end)}`)).toEqual([
    "new: Please pass on",
    "same: the",
    "kept: invoice",
  ]);
});

test("notes give the reason, even an unknown one, until the writer has made the change", () => {
  const unmet = [{ action: "change", text: "go", reason: "later-code" }];
  const candidate = { text: "We go", unchanged: true, reason: "too-long", unmet };
  expect(notesOn(lineOf("We go", candidate))).toEqual([
    { what: "Left “We go” unchanged.", why: expect.stringContaining("too long") },
    { what: "Could not change “go”.", why: expect.stringContaining("later-code") },
  ]);
  expect(notesOn(lineOf("We go", candidate, { index: 0, text: "We leave" }))).toEqual([]);
  const draft = draftOf("We go.\n\n<42>");
  expect(notesOutside(draft, jobsOf(draft))).toMatchObject([{ what: "Could not change “42”." }]);
});

test.each(EXAMPLES)("the marks of the example $title are in its text", ({ text, marks }) => {
  for (const { start, end } of marks) expect(text.slice(start ?? 0, end ?? 0)).toMatch(/^\w/);
});

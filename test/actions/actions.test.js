import { expect, test } from "vitest";
import { ACTIONS, actionsFrom, goldActions, LETTERS } from "../../src/actions/action.ts";
import { drawMarking, markedActions } from "../../src/actions/mix.ts";
import { actionRows } from "../../src/actions/pieces.ts";
import { readTokenizer } from "../../src/models/folder.ts";
import { randomFrom } from "../../src/random.ts";
import { findWords } from "../../src/text/words.ts";
import { fixture } from "../models/fixtures.js";

const letters = (actions) => actions.map((action) => LETTERS[action]).join("");

test.each([
  ["how can i improve", "how do i get better", "KPKP", "KPKP"],
  ["The cat saw the dog", "a dog, THE cat", "KKPKP", "KKPKP"],
  ["I don’t know", "i don't care", "KKP", "KKP"],
  ["she walks two dogs", "she walked a dog", "KPPP", "KOPO"],
])("%j against %j is %s by Algorithm 1, and %s for training", (source, target, plain, gold) => {
  expect(letters(actionsFrom(source.split(" "), target.split(" ")))).toBe(plain);
  expect(letters(goldActions(source.split(" "), target.split(" ")))).toBe(gold);
});

test("the rows of the action embedding keep their order, on which stored models depend", () => {
  expect(letters(ACTIONS)).toBe("OKP");
});

test("markings are drawn in proportion to their weights", () => {
  const [mix, random] = [{ gold: 3, copy: 1, optional: 0, partial: 6 }, randomFrom("mix")];
  const drawn = Array.from({ length: 20_000 }, () => drawMarking(mix, random));
  for (const [marking, weight] of Object.entries(mix))
    expect(Math.abs(drawn.filter((each) => each === marking).length / drawn.length - weight / 10)).toBeLessThan(0.01);
  expect(drawn).not.toContain("optional");
});

const GOLD = ["keep", "change", "optional"];

test("the paper's three markings", () => {
  const marked = ["gold", "copy", "optional"].map((marking) => letters(markedActions(marking, GOLD, randomFrom())));
  expect(marked).toEqual(["KPO", "KKK", "OOO"]);
});

test("a partial marking reveals a third of Keeps and half of Changes, and never a false action", () => {
  const random = randomFrom("partial");
  const drawn = Array.from({ length: 10_000 }, () => letters(markedActions("partial", GOLD, random)));
  const shareWith = (letter) => drawn.filter((each) => each.includes(letter)).length / drawn.length;
  expect(new Set(drawn)).toEqual(new Set(["OOO", "KOO", "OPO", "KPO"]));
  expect(Math.abs(shareWith("K") - 1 / 3)).toBeLessThan(0.02);
  expect(Math.abs(shareWith("P") - 1 / 2)).toBeLessThan(0.02);
});

test("a word's action goes to all of its pieces, and punctuation and the end are Optional", async () => {
  const tokenizer = await readTokenizer(fixture("t5-tiny"));
  const text = "Zebras, (the) quiz!";
  const { ids, spans } = tokenizer.encode(text);
  const rows = actionRows(spans, findWords(text), ["change", "keep", "change"]);
  const textOf = (action) => ids.map((id, i) => (ACTIONS[rows[i]] === action ? (tokenizer.textOf(id) ?? "$") : ""));
  expect(ACTIONS.map((action) => textOf(action).join(""))).toEqual([", ()!$", "the", " Zebras quiz"]);
});

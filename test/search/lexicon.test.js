import { expect, test } from "vitest";
import { Wording } from "../../src/paraphraser/wording.ts";
import { oneOf } from "../../src/search/between.ts";
import { preferring } from "../../src/search/lexicon.ts";
import { findWords } from "../../src/text/words.ts";

const wording = new Wording(findWords("She bought a big house."));
const follow = (guide, pieces) => pieces.reduce((at, piece) => at?.next(piece), guide);

test.each([
  [" She| purchased| a| large| home|.", 0],
  [" She| pur|chased| the| house|s|.", 0],
  [" She| sold| a| big| house|.", 1],
  [" She| rent|ed| a| big| tent|.", 3],
  [" She| pur|ged| a| big| house|.", 1],
])("%s pays %d times", (text, count) => {
  const pieces = text.split("|");
  const guide = preferring(wording, (piece) => pieces[piece], 2);
  expect(follow(guide, [...pieces.keys()]).penalty).toBe(2 * count);
});

test("an output's words are matched with the source's, through their synonyms", () => {
  expect(wording.compare(findWords("A large home was purchased by her."))).toEqual({ added: 0, lost: 0 });
  expect(wording.compare(findWords("She bought a house."))).toEqual({ added: 0, lost: 1 });
  expect(wording.compare(findWords("She sold a big red house."))).toEqual({ added: 2, lost: 1 });
});

test("oneOf allows its runs alone", () => {
  const guide = oneOf([
    [1, 2],
    [1, 3, 4],
  ]);
  expect(follow(guide, [1]).wanted).toEqual([2, 3]);
  expect(follow(guide, [1, 2]).complete).toBe(true);
  expect(follow(guide, [1, 3]).complete).toBeFalsy();
  expect(follow(guide, [1, 4])).toBeUndefined();
});

import { expect, test } from "vitest";
import { Bans } from "../../src/search/bans.ts";
import { findWords } from "../../src/text/words.ts";

/** The source's words in [brackets] are changed. */
function bansOf(source) {
  const words = findWords(source);
  const isChanged = ({ start }) => source[start - 1] === "[";
  return new Bans(
    words.filter(isChanged),
    words.filter((word) => !isChanged(word)),
  );
}

/** The output is written in the pieces that | separates, and then ended. */
function guideAfter(bans, output, cost) {
  const pieces = [...` ${output}`.split(/\||(?= )/), " "];
  const guide = bans.guide((piece) => pieces[piece], cost);
  return pieces.reduce((state, _, piece) => state?.next(piece), guide);
}

test.each([
  ["a [big] dog", "a large dog", true],
  ["a [big] dog", "an am|big|uous dog", true],
  ["a [big] dog", "a BIG dog", false],
  ["a [big] dog", "a b|i|g dog", false],
  ["a [big] dog", "a dog that is (|big|)", false],
  ["a [big] dog", "a big|-|sized dog", false],
  ["she [went] home", "she goes home", false],
  ["a [well-known] man", "a well known man", false],
  ["a [well-known] man", "a widely known man", true],
  ["two [boxes]", "a box", false],
  ["send an [e-mail]", "send an email", false],
  ["[big] dogs, big cats", "large dogs, big cats", true],
  ["[big] dogs, big cats", "big dogs, big cats", false],
  ["I [run] while running", "I jog while running", true],
  ["I [run] while running", "I run while jogging", false],
  ["the [car] has a carpet", "the auto has a car|pet", true],
  ["the [car] has a carpet", "a carpet is in the car", false],
])("%s, as %s: allowed is %s", (source, output, isAllowed) => {
  const bans = bansOf(source);
  expect(guideAfter(bans, output, Infinity) !== undefined).toBe(isAllowed);
  expect(bans.unmet(findWords(output.replaceAll("|", ""))).length === 0).toBe(isAllowed);
});

test("with a finite cost, each word that comes back is charged, and reported", () => {
  const bans = bansOf("[big] dogs, [big] cats, [old] mice");
  expect(guideAfter(bans, "big dogs, large cats, old mice", 2).penalty).toBe(4);
  expect(bans.unmet(findWords("big dogs, large cats, old mice")).map(({ text }) => text)).toEqual(["big", "old"]);
});

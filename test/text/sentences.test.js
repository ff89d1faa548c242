import { describe, expect, test } from "vitest";
import { factsOf } from "../../src/text/facts.ts";
import { findProtected } from "../../src/text/protected.ts";
import { findSentences, splitClauses } from "../../src/text/sentences.ts";
import { forAnyText, textsOf, wellFormed } from "./words-arbitrary.js";

/** The text with each span between ⟦ and ⟧. */
const show = (text, spans) =>
  spans.reduceRight(
    (shown, { start, end }) => `${shown.slice(0, start)}⟦${shown.slice(start, end)}⟧${shown.slice(end)}`,
    text,
  );
const plain = (shown) => shown.replace(/[⟦⟧]/g, "");
const expectSentences = (shown) => expect(show(plain(shown), findSentences(plain(shown)))).toBe(shown);

test.each([
  "⟦Ok.⟧",
  "⟦I live in San Jose, CA.⟧ ⟦It is warm.⟧",
  "⟦It rained.⟧ ⟦Did it?⟧  ⟦Yes!⟧\n\n\t⟦We left.⟧ ",
  "⟦The U.K. team doesn't start until 9 a.m.⟧",
  "⟦We start at 9 a.m.⟧ ⟦The rest come at 10 a.m. Monday.⟧",
  "⟦Dr. J. A. Lind of Acme Inc. saw Fig. 2, e.g. The Map.⟧ ⟦I said no.⟧ ⟦So did I.⟧ ⟦Tom left.⟧",
  "⟦Upgrade to version 3.10.2 before noon.⟧ ⟦The fee is €14.30.⟧",
  "⟦Well... we waited... and waited . . . Then left…⟧",
  '⟦"Stop!" he said.⟧ ⟦"Why?" Tom asked.⟧ ⟦(Nobody knew.)⟧ ⟦**Go.**⟧ ⟦“Fine.”⟧',
  "⟦Type `a. B` or </s> at https://a.io/x.⟧ ⟦{name} can see [it. Now](x).⟧",
  "⟦i lost my card.⟧ ⟦can you help?⟧ ⟦thanks⟧",
  "⟦It broke.⟧ ⟦iPads do.⟧",
  "⟦寿司です。⟧⟦はい。⟧",
  " ... 🍣 \n\nhttps://example.com\n\n42",
])("sentence ends: %j", expectSentences);

test.each([
  "## ⟦Setup⟧\n\n- ⟦Run the installer.⟧",
  "\ufeff# ⟦Title⟧ #\r\n⟦Text follows.⟧\r\n⟦Other⟧\r\n=====\r\n\r\n* * *\r\n",
  "2. ⟦Preheat the oven.⟧\n3) ⟦Mix⟧\n   * [x] ⟦Stir well⟧\n\n> - ⟦Quoted.⟧ ⟦Twice.⟧",
  "---\ntitle: A page.\n---\n⟦Intro.⟧\n```js\nRun it.\n\n~~~\n```\n⟦After.⟧\n~~~\nNever closed.",
  "⟦Run:⟧\n\n    npm install\n    Done\n\n⟦Then wait.⟧",
  "| ⟦Name⟧ | ⟦Use `a|b` here⟧ |\n|---|:-:|\n| 3 | ⟦One.⟧ ⟦Two.⟧ |\n\n⟦Key⟧ | ⟦Value⟧\n--- | ---\n⟦a⟧ | ⟦b⟧",
  "<div>\n  <p>⟦Use a <p> tag for <b>text</b>.⟧</p><p>⟦More⟧</p>\n<!-- Not\n\nthis. -->\n</div>",
  '[guide]: https://a.io "The guide"\n[^1]: ⟦A note.⟧',
  "> [!NOTE]\n> ⟦This stands alone.⟧ ⟦This one is wrapped over the\n> marker.⟧\n> ⟦So it ends.⟧",
  "⟦She wrote to us of the plan and⟧\n> ⟦nothing else.⟧",
])("markup stays outside: %j", expectSentences);

test.each([
  "⟦The committee met on a wet afternoon and\nagreed to nothing.⟧ ⟦Its members then flew home to\r\nOslo without a word.⟧",
  "⟦We spoke for a very long time with our colleague\nMaria about it.⟧\n⟦She agreed.⟧",
  "⟦The committee will hold its next meeting on May\n12.⟧ ⟦It meets in the long room that is behind gate\nA4.⟧",
  "1. ⟦Open the box and take out everything that is\ninside it, along with all the paper and the tape⟧\n2. ⟦Close it⟧",
  "⟦Ask Dr.\nLind first.⟧",
  "- ⟦An item that runs\n  onto another line⟧\n- ⟦Another⟧",
  "⟦Hi Sam,⟧\n⟦thanks for the note.⟧\n⟦Best regards,⟧\n⟦Ana⟧",
  "⟦Overview⟧\n⟦Parrots talk.⟧",
  "⟦play some jazz⟧\n⟦book a table for two at the place on the corner⟧\n⟦what time is it?⟧",
  "⟦Book a table for two at the place on the corner⟧\n⟦What time is it?⟧",
  "⟦Roses are red⟧  \n⟦and so on⟧\\\n⟦and on.⟧",
])("line breaks: %j", expectSentences);

test("all sentences of a long text are found", () => {
  expect(findSentences("The shop opens early. ".repeat(80))).toHaveLength(80);
});

const splitsProtected = (text, spans) =>
  findProtected(text).some(({ start, end }) =>
    spans.some((span) => [span.start, span.end].some((at) => start < at && at < end)),
  );

test("in any text, sentences are well formed and trimmed, and leave protected spans whole", () =>
  forAnyText((text) => {
    const sentences = findSentences(text);
    expect(wellFormed(text, sentences)).toBe(true);
    expect(splitsProtected(text, sentences)).toBe(false);
    for (const sentence of textsOf(text, sentences)) expect(sentence).toBe(sentence.trim());
  }));

describe("splitClauses", () => {
  const split = (text, most) =>
    splitClauses(text, { start: 0, end: text.length }, ({ start, end }) => end - start <= most);

  test.each([
    [99, "⟦We packed the van, and we drove off; nobody waved at us.⟧"],
    [40, "⟦We packed the van, and we drove off;⟧ ⟦nobody waved at us.⟧"],
    [25, "⟦We packed the van,⟧ ⟦and we drove off;⟧ ⟦nobody waved at us.⟧"],
    [50, "⟦We packed the van,⟧ ⟦but the tents, the poles and the pegs stayed.⟧"],
    [50, "⟦We packed it (the van; the old one, you know),⟧ ⟦then drove away.⟧"],
    [5, "⟦However, 1,000 people typed `one, two; three` at 9:30 that day.⟧"],
  ])("within %i characters: %s", (most, shown) => expect(show(plain(shown), split(plain(shown), most))).toBe(shown));

  test("in any text, only white space is left out, and protected spans stay whole", () =>
    forAnyText((typed) => {
      const text = `A ${typed} z`;
      const parts = split(text, 0);
      expect(wellFormed(text, parts)).toBe(true);
      expect(splitsProtected(text, parts)).toBe(false);
      expect(textsOf(text, parts).join("").replace(/\s/g, "")).toBe(text.replace(/\s/g, ""));
    }));
});

// Quadratic work on this much text takes several times the limit.
test.each([
  "a",
  "a.",
  "a-",
  "a_",
  "1,",
  " ",
  "\n",
  "a\n",
  ".",
  "{",
  "[",
  "<a ",
  "<!--",
  "`",
  "/a",
  "A ",
  "- ",
  "|",
  "not ",
])(
  "a long run of %j takes linear time",
  (unit) => {
    const text = `x ${unit.repeat(100_000 / unit.length)} {x}`;
    findSentences(text);
    factsOf(text);
  },
  3000,
);

import { expect, test } from "vitest";
import { placeKeeps } from "../../src/paraphraser/keeps.ts";
import { markText } from "../../src/paraphraser/marks.ts";

const lettersOf = (text, marks) =>
  markText(text, marks)
    .words.map(({ action }) => ({ keep: "K", change: "P", optional: "O" })[action])
    .join("");

test.each([
  ["Big dogs need a big, ambiguous garden.", { change: ["BIG"] }, "POOOPOO"],
  ["Big dogs need a big garden.", { change: [{ start: 16, end: 19 }] }, "OOOOPO"],
  ["I lost my credit\ncard today.", { keep: ["credit card"] }, "OOOKKO"],
  ["C is not C++ at all.", { keep: ["C++"] }, "OOOKOO"],
  ["Fly to [city] from the city.", { keep: ["[city]"] }, "OOKOOO"],
  ["I don’t mind.", { keep: ["don't"] }, "OKO"],
  ["Don't e-mail {name} 3.5 times!", { actions: "OPKKO" }, "OPKKO"],
  ["Please resend the invoice.", { actions: "keep", change: ["resend"] }, "KPKK"],
])("%s with %j", (text, marks, letters) => {
  expect(lettersOf(text, marks)).toBe(letters);
});

test("random actions follow from the seed", () => {
  const text = "one two three four five six seven eight nine ten eleven twelve";
  expect(lettersOf(text, { actions: "random", seed: 1 })).toBe(lettersOf(text, { actions: "random", seed: 1 }));
  expect(lettersOf(text, { actions: "random", seed: 1 })).not.toBe(lettersOf(text, { actions: "random", seed: 2 }));
});

test.each([
  [{ keep: ["voice"] }, "mark-not-found", /"voice"/],
  [{ change: [{ start: 20, end: 99 }] }, "mark-not-found", /20 to 99/],
  [{ keep: [" "] }, "bad-mark", /empty/],
  [{ change: ["."] }, "bad-mark", /Only words/],
  [{ keep: ["the invoice"], change: ["Invoice"] }, "mark-conflict", /"invoice"/],
  [{ keep: ["resend"], actions: "OPOO" }, "mark-conflict", /"resend"/],
  [{ actions: "OK" }, "bad-actions", /2 letters.*4 words/],
  [{ actions: "OXOO" }, "bad-actions", /"OXOO"/],
  [{ actions: "oracle" }, "bad-actions", /needs a target/],
])("%j is refused", (marks, code, message) => {
  expect(() => markText("Please resend the invoice.", marks)).toThrow(
    expect.objectContaining({ code, message: expect.stringMatching(message) }),
  );
});

function placed(source, keep, output) {
  const { text, kept, lost } = placeKeeps(markText(source, { keep }), output);
  return { text, found: kept.map(({ output }) => text.slice(output.start, output.end)), lost: lost.length };
}

test.each([
  ["Send the invoice.", ["invoice"], "Invoice, please.", ["Invoice"]],
  ["Invoices are due.", ["invoices"], "Pay the invoices.", ["invoices"]],
  ["Send the invoice.", ["invoice"], "Send the Invoice.", []],
  ["I speak English.", ["English"], "I know english.", []],
  ["I speak English.", ["English"], "I am English-speaking.", []],
  ["A card or a credit card.", ["card", "credit card"], "A credit card, or any card.", ["card", "credit card", "card"]],
  ["Big dogs, big cats.", ["big"], "Big dogs and cats.", ["Big"]],
])("in %s, %j lands in %s as %j", (source, keep, output, found) => {
  const result = placed(source, keep, output);
  expect(result.found).toEqual(found);
  expect(result.found.length + result.lost).toBe(markText(source, { keep }).keeps.length);
});

test("a kept phrase gets back its own quotes and spaces", () => {
  expect(placed("It’s Bob’s  car, 'ok'.", ["Bob's car", "ok"], "That is Bob's car, ok.")).toEqual({
    text: "That is Bob’s  car, ok.",
    found: ["Bob’s  car", "ok"],
    lost: 0,
  });
});

test("a phrase matches over a line break, but not over a blank line", () => {
  const { keeps } = markText("# Your credit\n\nCard fees on a credit\ncard are high.", { keep: ["credit card"] });
  expect(keeps).toEqual([{ start: 30, end: 41 }]);
});

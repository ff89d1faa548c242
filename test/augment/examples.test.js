import { expect, test } from "vitest";
import { augment } from "../../src/augment/augment.ts";
import { Paraphraser } from "../../src/index.ts";
import { expectRefusal } from "../formats/scratch.js";
import { polite, rewriter } from "./fake.js";

async function all(stream) {
  const items = [];
  for await (const item of stream) items.push(item);
  return items;
}
const textsFor = async (text, outputs) =>
  (
    await all(
      augment(
        [{ text }],
        {},
        rewriter(() => outputs),
      ),
    )
  ).map(({ text }) => text);

test("labels, other fields and slots are carried over, with new offsets", async () => {
  const entities = [{ start: 7, end: 11, entity: "city", value: "LIM" }];
  expect(
    await all(augment([{ text: "Fly to Lima", label: 3, id: "a", entities }], { n: 1 }, rewriter(polite))),
  ).toEqual([
    { text: "Please fly to Lima", label: 3, id: "a", entities: [{ start: 14, end: 18, entity: "city", value: "LIM" }] },
  ]);
});

test("no new example repeats another, or a later original, whatever its case, punctuation or annotations", async () => {
  const examples = ["Stop it.", "Halt.", "NOW, [stop](verb) it!"].map((text, label) => ({ text, label }));
  const write = () => ["Now stop it.", "End it.", "end it", "Quit.", "Cease."];
  expect(await all(augment(examples, { n: 2 }, rewriter(write)))).toEqual([
    { text: "End it.", label: 0 },
    { text: "Quit.", label: 0 },
    { text: "Cease.", label: 1 },
  ]);
});

const [FROM, TO] = ["from", "to"].map((role) => `{"entity": "city", "role": "${role}"}`);
const [ONE, TWO] = [1, 2].map((group) => `{"entity": "x${group}", "group": "${group}"}`);

test.each([
  [
    "Fly from [Lima](from) to [Quito](to).",
    ["Fly from Quito to Lima.", "Fly to Lima from Quito.", "Fly between Lima and Quito.", "Go to Quito from Lima."],
    "Go to [Quito](to) from [Lima](from).",
  ],
  [
    `Flights from [Lima]${FROM}.`,
    ["Lima flights.", "Flights to Lima.", "Planes leaving Lima."],
    `Planes leaving [Lima]${FROM}.`,
  ],
  [`[Lima]${FROM} [Quito]${TO} now.`, ["Quito Lima today.", "Lima Quito today."], `[Lima]${FROM} [Quito]${TO} today.`],
  [`A [big]${ONE} and a [wee]${TWO}.`, ["One wee, one big.", "One big, one wee."], `One [big]${ONE}, one [wee]${TWO}.`],
  ["Send it before [noon](time).", ["Send it after noon.", "Send it by noon."], "Send it by [noon](time)."],
  [
    "Play [my](owner) list.",
    ["Play my list on my phone.", "Play the list.", "My list, please."],
    "[my](owner) list, please.",
  ],
  ["Show [visa](card)'s limit.", ["Give visa's limit."], "Give [visa](card)'s limit."],
])("in %s, slots keep their values and roles", async (text, outputs, wanted) => {
  expect(await textsFor(text, outputs)).toEqual([wanted]);
});

test.each([
  ["what do i owe", "What do I owe?", "How much am I to pay?", "how much am i to pay"],
  ["call Maria", "Call Maria.", "Phone Maria.", "phone Maria"],
  ["call Maria", "Call Maria.", "Maria needs a call.", "Maria needs a call"],
  ["Call me!", "Call me!", "Phone me!", "Phone me!"],
])("the model reads %j as %j, and its output gets the source's style", async (text, sentence, output, wanted) => {
  const write = (source) => (source === sentence ? [output] : []);
  expect(await all(augment([{ text }], {}, rewriter(write)))).toEqual([{ text: wanted }]);
});

test.each([
  ["Call me.", "bad-option", /must be a list/],
  [["Call me."], "bad-example", /example 1/],
  [[{ text: "Hi" }, { text: "Hi", entities: [{ start: 0, end: 9 }] }], "bad-example", /example 2: .*0 to 9 ends after/],
])("%j is refused", (examples, code, message) =>
  expectRefusal(all(augment(examples, {}, rewriter(polite))), code, message),
);

test("the bundled model makes new examples whose slots are intact", async () => {
  const paraphraser = await Paraphraser.load({ threads: 1 });
  const entities = [
    { start: 27, end: 31, role: "from" },
    { start: 35, end: 40, role: "to" },
  ];
  const fresh = await all(
    paraphraser.augment([{ text: "i need a plane ticket from lima to quito", label: "fly", entities }], { n: 2 }),
  );
  expect(fresh.length).toBeGreaterThan(0);
  for (const { text, label, entities } of fresh) {
    expect([label, ...entities.map(({ start, end }) => text.slice(start, end))]).toEqual(["fly", "lima", "quito"]);
    expect(text).not.toMatch(/to lima|from quito|[A-Z.]/);
  }
  await expectRefusal(all(paraphraser.augment([], { n: 51 })), "bad-option", /n: /);
  await paraphraser.close();
});

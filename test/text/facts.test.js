import { expect, test } from "vitest";
import { factsDiffer, factsOf } from "../../src/text/facts.ts";
import { forAnyText } from "./words-arbitrary.js";

test.each([
  ["Maria called the London-based firm.", "The firm based in London got Maria's call."],
  ["We walked for 3 days.", "It was a 3-day walk."],
  ["We walked for 3 days.", "We walked for 3 full days."],
  ["Prices rose 5%, to $2 million.", "Prices climbed 5 percent, to 2 million dollars."],
  ["We open 9am-5pm.", "We open from 9 a.m. to 5 p.m."],
  ["I rang two times.", "I rang twice."],
  ["The two plans work.", "Both plans work."],
  ["Take the red car.", "Take the red one."],
  ["It isn't safe.", "It is unsafe."],
  ["She did not pay.", "She failed to pay."],
  ["I can't come.", "I am unable to come."],
  ["We have no milk and no tea.", "We have neither milk nor tea."],
  ["It is not only cheap but fast.", "It is both cheap and fast."],
  ["Tell me whether or not it fits.", "Tell me whether it fits."],
  ["It is not early enough.", "It is too late."],
  ["No, I don't agree.", "I don't agree."],
  ["It's cold, isn't it?", "It's cold, right?"],
])("%s may become %s, and back", (a, b) =>
  expect([factsDiffer(a, b), factsDiffer(b, a)]).toEqual([undefined, undefined]),
);

test.each([
  ["name", "We flew to Oslo.", "We flew to Bergen."],
  ["name", "We flew to Oslo.", "We flew there."],
  ["name", "Zorblatt Logistics came.", "Zorblat Logistics came."],
  ["number", "Use version 3.10.2.", "Use version 3.10."],
  ["number", "Bring three chairs.", "Bring four chairs."],
  ["number", "Bring one chair.", "Bring two chairs."],
  ["number", "Bring 3 chairs.", "Bring three chairs."],
  ["number", "Wait three days.", "Wait three weeks."],
  ["number", "He lost 5 lbs.", "He lost £5."],
  ["number", "Carry 5 kg for 3 km.", "Carry 3 kg for 5 km."],
  ["number", "Give 5 mg to 2 patients.", "Give 2 mg to 5 patients."],
  ["number", "It is –5 outside.", "It is 5 outside."],
  ["number", "Pay 500 yen.", "Pay 500 yuan."],
  ["number", "It is -5 outside.", "It is 5 outside."],
  ["number", "Pay €9 million.", "Pay $9 million."],
  ["number", "Pay €9 million.", "Pay €9."],
  ["number", "Come at 9 a.m.", "Come at 9 p.m."],
  ["number", "Take seat 4B.", "Take seat 4A."],
  ["number", "It is due tomorrow.", "It is due today."],
  ["negation", "The U.K. team doesn't start until 9 a.m.", "The U.K. team starts until 9 a.m."],
  ["negation", "I don't want to quit.", "I want to stop."],
  ["negation", "It is not just a toy.", "It is just a toy."],
  ["negation", "I do not like it.", "I like it too."],
  ["negation", "It is broken or not working.", "It is broken or working."],
  ["negation", "No, it is not ready.", "No, it is ready."],
  ["negation", "No, thanks.", "Thanks."],
  ["negation", "It is harmless.", "It is harmful."],
  ["negation", "He hardly sleeps.", "He sleeps."],
  ["negation", "She failed to pay.", "She paid."],
  ["negation", "It is unsafe.", "It is safe."],
  ["negation", "It is impossible.", "It is possible."],
  ["negation", "Never leave without it.", "Never leave with it."],
])("a %s differs between %s and %s", (kind, a, b) =>
  expect([factsDiffer(a, b), factsDiffer(b, a)]).toEqual([kind, kind]),
);

test("a name must keep its capitals, and may gain them", () => {
  expect(factsDiffer("NASA ordered an iPad.", "Nasa bought an ipad.")).toBe("name");
  expect(factsDiffer("fly to oslo", "Travel to Oslo.")).toBeUndefined();
});

test("a rare first word is a name only by the vocabulary", () => {
  const pair = ["Zorblatt delivered it.", "They delivered it."];
  expect(factsDiffer(...pair)).toBeUndefined();
  expect(factsDiffer(...pair, { isCommon: (word) => word !== "zorblatt" })).toBe("name");
});

test.each([
  ["Oslo", "Stay at the city Hotel for 3 days.", undefined],
  ["Oslo", "Stay in town for 3 days.", "name"],
  ["3", "Stay at the Oslo Hotel for three days.", undefined],
  ["3", "Stay at the Oslo Hotel for 4 days.", "number"],
  ["days", "Stay at the Oslo Hotel for 3 nights.", undefined],
  ["days", "Stay at the Oslo Hotel for some nights.", "number"],
])("with %s released, %s gives %s", (word, output, expected) => {
  const source = "Stay at the Oslo Hotel for 3 days.";
  const start = source.indexOf(word);
  expect(factsDiffer(factsOf(source, { released: [{ start, end: start + word.length }] }), output)).toBe(expected);
});

test("a released negation may be reworded, but not dropped", () => {
  const options = { released: [{ start: 2, end: 7 }] };
  expect(factsDiffer("I never lie.", "I don't lie.", options)).toBeUndefined();
  expect(factsDiffer("I never lie.", "I always lie.", options)).toBe("negation");
});

test("no text differs from itself", () => forAnyText((text) => factsDiffer(text, text) === undefined));

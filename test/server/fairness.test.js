import { expect, test } from "vitest";
import { Scheduler } from "../../src/paraphraser/scheduler.ts";

function setUp() {
  const [scheduler, batches] = [new Scheduler(), []];
  async function run(names) {
    batches.push(names.join(""));
    return names;
  }
  const kind = { key: () => "", share: () => 1 / 8, run };
  /** A caller with `count` jobs at once, for each of its `rounds`. */
  async function call(name, count, rounds) {
    const caller = scheduler.caller();
    for (let round = 0; round < rounds; round++) {
      await Promise.all(Array.from({ length: count }, () => scheduler.submit(kind, name, caller)));
    }
  }
  return { batches, call };
}

test("short calls share batches", async () => {
  const { batches, call } = setUp();
  await Promise.all([..."abc"].map((name) => call(name, 1, 2)));
  expect(batches).toEqual(["abc", "abc"]);
});

test("a short call waits for one batch of a long one, and then runs by itself", async () => {
  const { batches, call } = setUp();
  await Promise.all([call("L", 16, 1), call("s", 1, 3)]);
  expect(batches).toEqual(["LLLLLLLL", "s", "s", "s", "LLLLLLLL"]);
});

test("a stream of short calls does not starve a long one", async () => {
  const { batches, call } = setUp();
  const long = call("L", 24, 1);
  for (let i = 0; i < 32; i++) await call("s", 1, 1);
  expect(batches.join("").match(/L/g).length).toBeGreaterThan(16);
  await long;
});

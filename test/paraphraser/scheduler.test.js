import { expect, test } from "vitest";
import { inOrder } from "../../src/paraphraser/in-order.ts";
import { Scheduler } from "../../src/paraphraser/scheduler.ts";

function recording(limit) {
  const batches = [];
  const run = async (inputs) => {
    batches.push(inputs.join(" "));
    if (inputs.includes("x!")) throw new Error("broken");
    return inputs.map((input) => input.toUpperCase());
  };
  return { batches, kind: { key: (input) => input[0], share: () => 1 / limit, run } };
}

test("like jobs of different callers share a batch, and a long queue does not hold up a short one", async () => {
  const { batches, kind } = recording(3);
  const scheduler = new Scheduler();
  const [long, short] = [scheduler.caller(), scheduler.caller()];
  const jobs = ["a1", "a2", "a3", "a4", "a5"].map((input) => scheduler.submit(kind, input, long));
  jobs.push(scheduler.submit(kind, "b1", short), scheduler.submit(kind, "a6", short));
  expect(await Promise.all(jobs)).toEqual(["A1", "A2", "A3", "A4", "A5", "B1", "A6"]);
  expect(batches.slice(0, 2)).toEqual(["a1 a2 a3", "b1"]);
  expect(batches[2].split(" ").sort()).toEqual(["a4", "a5", "a6"]);
});

test("an aborted caller's jobs never run, and a failed batch fails no other", async () => {
  const { batches, kind } = recording(3);
  const scheduler = new Scheduler();
  const results = await Promise.allSettled([
    scheduler.submit(kind, "a1", scheduler.caller(AbortSignal.abort("gone"))),
    scheduler.submit(kind, "x!", scheduler.caller()),
    scheduler.submit(kind, "a2", scheduler.caller()),
  ]);
  expect(results.map(({ value, reason }) => value ?? String(reason))).toEqual(["gone", "Error: broken", "A2"]);
  expect(batches).toEqual(["x!", "a2"]);
});

test("inOrder reads no further ahead than its window, and closes its input when left", async () => {
  let [read, closed] = [0, false];
  function* endless() {
    try {
      for (;;) yield read++;
    } finally {
      closed = true;
    }
  }
  const seen = [];
  for await (const value of inOrder(endless(), 4, (i) => new Promise((done) => setTimeout(done, 4 - (i % 4), i)))) {
    if (seen.push(value) === 6) break;
  }
  await new Promise((done) => setTimeout(done));
  expect(seen).toEqual([0, 1, 2, 3, 4, 5]);
  expect(read).toBeLessThanOrEqual(6 + 4 + 1);
  expect(closed).toBe(true);
});

test("inOrder yields what it has while its input waits, and fails only after the earlier results", async () => {
  let release;
  async function* slow() {
    yield 1;
    await new Promise((done) => (release = done));
    yield 2;
    throw new Error("bad row");
  }
  const results = inOrder(slow(), 8, async (i) => i);
  expect((await results.next()).value).toBe(1);
  await new Promise((done) => setTimeout(done));
  release();
  expect((await results.next()).value).toBe(2);
  await expect(results.next()).rejects.toThrow("bad row");
});

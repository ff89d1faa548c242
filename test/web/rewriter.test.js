import { setImmediate as settled } from "node:timers/promises";
import { expect, test } from "vitest";
import { Rewriter } from "../../web/model/rewriter.ts";

function setUp() {
  const sent = [];
  const answer = (call, signal) => new Promise((resolve, reject) => sent.push({ call, signal, resolve, reject }));
  const rewriter = new Rewriter(answer, () => {});
  function want(keys) {
    const jobs = [...keys].map((key) => ({ key, call: key }));
    rewriter.narrow(jobs);
    rewriter.start(jobs);
  }
  return { rewriter, sent, want, calls: () => sent.map(({ call }) => call).join("") };
}

test("only the request that is stale is cancelled, and its failure is no failure", async () => {
  const { rewriter, sent, want, calls } = setUp();
  want("ab");
  want("ac");
  expect(calls()).toBe("abc");
  expect(sent.map(({ signal }) => signal.aborted)).toEqual([false, true, false]);
  sent[1].reject(new Error("aborted"));
  await settled();
  expect(rewriter.failure).toBeUndefined();
});

test("a few are sent at a time, and a result is not asked for again", async () => {
  const { sent, want, calls } = setUp();
  want("abcdef");
  expect(calls()).toBe("abcd");
  sent[0].resolve("{}");
  await settled();
  expect(calls()).toBe("abcde");
  want("z");
  want("a");
  expect(calls()).toBe("abcdez");
});

test("after a failure nothing is sent until the next start", async () => {
  const { rewriter, sent, want, calls } = setUp();
  want("abcde");
  sent[0].reject(new Error("down"));
  await settled();
  expect([rewriter.failure.message, calls()]).toEqual(["down", "abcd"]);
  want("abcde");
  expect([rewriter.failure, calls()]).toEqual([undefined, "abcda"]);
});

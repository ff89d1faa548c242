import { afterAll, beforeAll, expect, test, vi } from "vitest";
import { z } from "zod";
import { Paraphraser } from "../../src/index.ts";
import { createApp } from "../../src/server/app.ts";
import { Calls, takeOrders } from "../../src/server/calls.ts";
import { LIMITS } from "../../src/server/limits.ts";
import { alternativesResponse, manyResponse, oneResponse } from "../../src/server/schemas.ts";
import { TINY_MODEL } from "./running.js";

let paraphraser, app;

function appWith(answer, options = {}) {
  return createApp({ model: { answer, isReady: true }, editor: TINY_MODEL, log: () => {}, ...options });
}

beforeAll(async () => {
  paraphraser = await Paraphraser.load({ threads: 1 });
  const calls = new Calls(takeOrders(Promise.resolve(paraphraser), (reply) => calls.receive(reply)));
  app = appWith(calls.answer);
});
afterAll(() => paraphraser.close());

const post = (to, body, init = {}, path = "/v1/paraphrase") =>
  to.request(path, { method: "POST", body: body?.constructor === Object ? JSON.stringify(body) : body, ...init });
const outcome = async (response) => ({ status: response.status, ...(await response.json()).error });
const done = async () => "{}";
const TEXT = "How can I improve my English?";

test("a result is the library's, and the documented schema has every field of it", async () => {
  const options = { keep: [{ start: 21, end: 28 }], change: ["improve"], n: 2, strength: 0.5, attention: true };
  const result = await (await post(app, { text: TEXT, ...options })).json();
  expect(result).toEqual(await paraphraser.paraphrase(TEXT, options));
  expect(oneResponse.parse(result)).toEqual(result);
});

test("texts, and concurrent requests, each get what they get alone", async () => {
  const texts = ["The fee is €14.30.", "The shop opens early.", "We waited a long time for the last train home."];
  const alone = [];
  for (const text of texts) alone.push(await paraphraser.paraphrase(text));
  expect(await Promise.all(texts.map(async (text) => (await post(app, { text })).json()))).toEqual(alone);
  expect(await (await post(app, { texts })).json()).toEqual({ results: alone });
});

test("a shared mark that matches nothing is a warning to the client, and is not logged", async () => {
  const warn = vi.spyOn(console, "warn");
  const body = await (await post(app, { texts: ["", { text: "Ok.", keep: ["ok"] }], keep: ["zebra"] })).json();
  expect(manyResponse.parse(body).warnings).toEqual([expect.stringContaining("zebra")]);
  expect(body.results[1].candidates[0].kept).toHaveLength(1);
  expect(warn).not.toHaveBeenCalled();
});

test("alternatives are the library's", async () => {
  const body = await (await post(app, { text: TEXT, word: "improve", n: 2 }, {}, "/v1/alternatives")).json();
  expect(alternativesResponse.parse(body)).toEqual(await paraphraser.alternatives(TEXT, { word: "improve", n: 2 }));
});

test.each([
  ['{"text": ', "bad-json", /not JSON/],
  [Uint8Array.of(0x22, 0xff, 0x22), "bad-json", /UTF-8/],
  ["null", "bad-option", /expected object/],
  [{}, "bad-option", /text: .*expected string/],
  [{ text: "Hi.", texts: [] }, "bad-option", /not both/],
  [{ text: "Hi.", kep: ["Hi"] }, "bad-option", /"kep"/],
  [{ text: "Hi.", n: LIMITS.n + 1 }, "bad-option", /n: .*20/],
  [{ text: "Hi.", beam: LIMITS.beam + 1 }, "bad-option", /beam: .*40/],
  [{ text: "Hi.", keep: Array(LIMITS.marks + 1).fill("Hi") }, "bad-option", /keep: .*1000/],
  [{ texts: Array(LIMITS.texts + 1).fill("Hi.") }, "bad-option", /texts: .*256/],
  [{ text: " " }, "empty-input", /empty/],
  [{ text: "Hi.", keep: ["zebra"] }, "mark-not-found", /zebra/],
  [{ texts: ["", { text: "Hi.", change: ["zebra"] }] }, "mark-not-found", /Item 2.*zebra/],
])("mistake %# gets 400, with its cause", async (body, code, message) => {
  expect(await outcome(await post(app, body))).toEqual({ status: 400, code, message: expect.stringMatching(message) });
});

test("an unknown path and a wrong method are errors in JSON too", async () => {
  expect(await outcome(await app.request("/v2"))).toMatchObject({ status: 404, code: "not-found" });
  const response = await app.request("/v1/paraphrase");
  expect(response.headers.get("Allow")).toBe("POST");
  expect(await outcome(response)).toMatchObject({ status: 405, code: "bad-method" });
});

test("the OpenAPI document accepts and refuses the requests that the server does", async () => {
  const { paths, components } = await (await app.request("/openapi.json")).json();
  expect(Object.keys(paths)).toEqual(["/v1/paraphrase", "/v1/alternatives", "/healthz"]);
  const { oneOf } = paths["/v1/paraphrase"].post.requestBody.content["application/json"].schema;
  const schema = z.fromJSONSchema({ oneOf: oneOf.map(({ $ref }) => components.schemas[$ref.split("/").at(-1)]) });
  const bodies = [{ text: "a", n: 20 }, { text: "a", n: 21 }, { texts: [{ text: "a" }] }, { text: "a", x: 1 }, {}];
  const served = await Promise.all(bodies.map(async (body) => (await post(appWith(done), body)).ok));
  expect(served).toEqual([true, false, true, false, false]);
  expect(bodies.map((body) => schema.safeParse(body).success)).toEqual(served);
});

test("an endless body gets 413 once it passes the limit", async () => {
  let sent = 0;
  const pull = (controller) => {
    sent += 4096;
    controller.enqueue(new Uint8Array(4096));
  };
  const response = await post(app, new ReadableStream({ pull }), { duplex: "half" });
  expect(await outcome(response)).toMatchObject({ status: 413, code: "too-large" });
  expect(sent).toBeLessThan(2 * LIMITS.bodyBytes);
});

test("a full queue answers 429; long texts fill it sooner, but leave room for short ones", async () => {
  const held = [];
  const slow = appWith(() => new Promise((resolve) => held.push(resolve)));
  const long = { text: "a".repeat(LIMITS.bodyBytes - 100) };
  const admitted = Array.from({ length: 4 }, () => post(slow, long));
  await vi.waitUntil(() => held.length === 4, { timeout: 60_000 });
  expect(await outcome(await post(slow, long))).toMatchObject({ status: 429, message: expect.stringMatching(/long/) });

  while (admitted.length < LIMITS.requests) admitted.push(post(slow, { text: "Hi." }));
  await vi.waitUntil(() => held.length === LIMITS.requests, { timeout: 60_000 });
  const refused = await post(slow, { text: "Hi." });
  expect([refused.status, refused.headers.get("Retry-After")]).toEqual([429, "1"]);

  for (const resolve of held) resolve("{}");
  expect((await Promise.all(admitted)).every(({ ok }) => ok)).toBe(true);
  expect(await (await slow.request("/healthz")).json()).toEqual({ status: "ok", pending: 0 });
});

test.each([
  ["http://localhost:7272", "http://localhost:7272", undefined],
  ["http://[::1]:7272", undefined, undefined],
  ["http://other.example:7272", "http://other.example:7272", "bad-host"],
  ["http://127.0.0.1.example", undefined, "bad-host"],
  ["http://localhost:7272", "https://other.example", "bad-origin"],
  ["http://localhost:7272", "http://localhost:3000", "bad-origin"],
  ["http://localhost:7272", "null", "bad-origin"],
])("with the host %s and the origin %s, the refusal is %s", async (host, origin, code) => {
  const init = { headers: origin ? { Origin: origin } : {} };
  const response = await post(appWith(done), { text: "Hi." }, init, `${host}/v1/paraphrase`);
  expect([response.status, (await response.json()).error?.code]).toEqual([code ? 403 : 200, code]);
});

test("with a token, the API needs it under any host name, and /healthz does not", async () => {
  const shared = appWith(done, { token: "s3cret" });
  const status = async (headers) =>
    (await post(shared, { text: "Hi." }, { headers }, "http://team.example/v1/paraphrase")).status;
  expect(await status({})).toBe(401);
  expect(await status({ Authorization: "Bearer s3cre" })).toBe(401);
  expect(await status({ Authorization: "Bearer s3cret" })).toBe(200);
  expect((await shared.request("/healthz")).status).toBe(200);
});

test("a fault is told to the client, and logged without the text", async () => {
  const log = vi.fn();
  const broken = appWith(({ body }) => Promise.reject(new Error(`cannot spell ${body.text}`)), { log });
  const message = expect.stringContaining("cannot spell zebra");
  expect(await outcome(await post(broken, { text: "zebra" }))).toEqual({ status: 500, code: "internal", message });
  expect(log).toHaveBeenCalledExactlyOnceWith(expect.not.stringContaining("zebra"));
});

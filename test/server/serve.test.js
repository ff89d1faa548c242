import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdtempSync, renameSync, rmSync } from "node:fs";
import { request } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { serve, TINY_MODEL } from "./running.js";

const WAIT = { timeout: 60_000 };
const sentences = (count) => Array.from({ length: count }, (_, i) => `The zebra sold ${i} old maps today.`).join(" ");
/** Far more work than a test has time for. */
const ENDLESS = { text: sentences(6000), n: 4 };
const hasPgrep = spawnSync("pgrep", ["-P", "1"]).error === undefined;

async function start(flags = []) {
  const server = await serve(["--model", TINY_MODEL, ...flags]);
  onTestFinished(() => server.child.kill("SIGKILL"));
  const health = () => fetch(`${server.url}healthz`);
  return {
    ...server,
    health,
    post: (body, signal) => fetch(`${server.url}v1/paraphrase`, { method: "POST", body: JSON.stringify(body), signal }),
    pendingIs: (count) => expect.poll(async () => (await (await health()).json()).pending, WAIT).toBe(count),
    worker: () => Number(spawnSync("pgrep", ["-P", String(server.child.pid)]).stdout),
  };
}

test("it serves the editor on loopback, checks Host, and refuses a large body before it is sent", async () => {
  const { url } = await start();
  expect(url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/$/);
  const page = await fetch(url);
  expect(page.headers.get("Content-Security-Policy")).toContain("default-src 'self'");
  expect(await page.text()).toContain("<title>Parakeep</title>");

  async function statusOfHeaders(headers) {
    const sent = request(`${url}v1/paraphrase`, { method: "POST", headers }).on("error", () => {});
    sent.flushHeaders();
    const [response] = await once(sent, "response");
    sent.destroy();
    return response.statusCode;
  }
  expect(await statusOfHeaders({ Host: "other.example" })).toBe(403);
  expect(await statusOfHeaders({ "Content-Length": 1e9 })).toBe(413);
});

test("a short request passes a long one, whose client frees its work by leaving; no text is logged", async () => {
  const { post, pendingIs, output, url } = await start();
  const leaving = new AbortController();
  const long = post(ENDLESS, leaving.signal).catch(({ name }) => name);
  await pendingIs(1);
  expect((await post({ text: "The zebra is here." })).status).toBe(200);
  expect((await post({ text: "Hi.", keep: ["zebra"] })).status).toBe(400);
  leaving.abort();
  expect(await long).toBe("AbortError");
  await pendingIs(0);
  expect(output()).toBe(`The editor and the API are at ${url}\n`);
});

test.runIf(hasPgrep)("a worker that dies fails its requests clearly, and is replaced", async () => {
  const { post, pendingIs, worker } = await start();
  const long = post(ENDLESS);
  await pendingIs(1);
  process.kill(worker(), "SIGKILL");
  const response = await long;
  expect([response.status, response.headers.get("Retry-After")]).toEqual([503, "1"]);
  expect((await response.json()).error.message).toMatch(/worker stopped \(SIGKILL\)/);
  expect((await post({ text: "The shop is open." })).status).toBe(200);
});

test.runIf(hasPgrep)("a worker that cannot load the model again is retried until it can", async () => {
  const folder = mkdtempSync(join(tmpdir(), "parakeep-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const [model, away] = [join(folder, "model"), join(folder, "away")];
  cpSync(TINY_MODEL, model, { recursive: true });
  const { post, health, worker, output } = await start(["--model", model]);
  renameSync(model, away);
  process.kill(worker(), "SIGKILL");
  await expect.poll(output, WAIT).toMatch(/does not exist\. Trying again/);
  expect([(await health()).status, (await post({ text: "Hi." })).status]).toEqual([503, 503]);
  renameSync(away, model);
  await expect.poll(async () => (await health()).status, WAIT).toBe(200);
});

test.runIf(hasPgrep)("SIGTERM, sent to the worker too, answers what has arrived and then ends both", async () => {
  const { post, pendingIs, health, child, worker, ended } = await start();
  const pid = worker();
  // Held still, so that the request is surely under way.
  process.kill(pid, "SIGSTOP");
  const answer = post({ text: sentences(3) });
  try {
    await pendingIs(1);
    for (const each of [child.pid, pid]) process.kill(each, "SIGTERM");
    await expect.poll(() => health().then(Boolean, () => false), WAIT).toBe(false);
  } finally {
    process.kill(pid, "SIGCONT");
  }
  expect((await (await answer).json()).sentences).toHaveLength(3);
  expect(await ended).toBe(0);
});

test("a server that is killed leaves no worker behind", async () => {
  const { child, ended } = await start();
  child.kill("SIGKILL");
  expect(await ended).toBeNull();
});

test("a busy port, a missing model and a shared host without a token are each one clear line", async () => {
  const { port } = new URL((await start()).url);
  for (const [flags, message] of [
    [["--port", port], `Port ${port} is already in use`],
    [["--model", join(TINY_MODEL, "none")], "none does not exist"],
    [["--host", "0.0.0.0"], "Set PARAKEEP_TOKEN"],
  ]) {
    const { url, ended, output } = await start(flags);
    expect(url).toBeUndefined();
    expect(await ended).toBe(2);
    expect(output().trimEnd().split("\n")).toEqual([expect.stringContaining(message)]);
  }
});

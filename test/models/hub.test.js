import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { basename, join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { importModel } from "../../src/models/hugging-face.ts";
import { expectRefusal, scratchFolder } from "../formats/scratch.js";
import { fixture } from "./fixtures.js";

const contentsOf = (file) => readFileSync(fixture(`t5-tiny/${file}`));
const serve = (file, response) => response.end(contentsOf(file));

/** A stand-in for Hugging Face, and an empty cache. */
async function mockHub(respond = serve) {
  const requests = [];
  const server = createServer((request, response) => {
    requests.push(request);
    respond(basename(request.url), response, request);
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  const close = () => new Promise((done) => server.close(done).closeAllConnections());
  const cache = scratchFolder();
  vi.stubEnv("HF_ENDPOINT", `http://127.0.0.1:${server.address().port}/`);
  vi.stubEnv("HF_TOKEN", "").stubEnv("HF_HUB_OFFLINE", "").stubEnv("XDG_CACHE_HOME", cache);
  onTestFinished(() => vi.unstubAllEnvs() && close());
  return { requests, close, cached: () => readdirSync(join(cache, "parakeep/acme/tiny")).sort() };
}

test("a model is fetched by name once, and then opens offline", async () => {
  const { requests, close } = await mockHub();
  const told = vi.fn();
  const { weights } = await importModel("acme/tiny", told);
  expect(weights).toEqual((await importModel(fixture("t5-tiny"))).weights);
  expect(requests.map(({ url, headers }) => [url, headers.authorization])).toEqual(
    ["config.json", "tokenizer.json", "model.safetensors"].map((file) => [
      `/acme/tiny/resolve/main/${file}`,
      undefined,
    ]),
  );
  await close();
  expect((await importModel("acme/tiny", told)).tokenizer.size).toBe(400);
  expect(told).toHaveBeenCalledExactlyOnceWith(expect.stringContaining("Downloading acme/tiny"));
});

test("HF_TOKEN opens a private model, and redirects are followed", async () => {
  await mockHub((file, response, { url, headers }) => {
    if (url.startsWith("/files")) serve(file, response);
    else response.writeHead(headers.authorization === "Bearer mock" ? 302 : 401, { location: `/files/${file}` }).end();
  });
  await expectRefusal(importModel("acme/tiny"), "model-missing", /status 401.*HF_TOKEN/);
  vi.stubEnv("HF_TOKEN", "mock");
  expect((await importModel("acme/tiny")).tokenizer.size).toBe(400);
});

test("a broken download leaves no part behind, and the next try fetches only what is missing", async () => {
  let breaks = true;
  const { requests, cached } = await mockHub((file, response) => {
    if (!breaks || file !== "model.safetensors") return serve(file, response);
    response.writeHead(200, { "content-length": contentsOf(file).length });
    response.write(contentsOf(file).subarray(0, 1000), () => response.socket.end());
  });
  await expectRefusal(importModel("acme/tiny"), "model-missing", /connection broke during model\.safetensors/);
  expect(cached()).toEqual(["config.json", "tokenizer.json"]);
  breaks = false;
  await importModel("acme/tiny");
  expect(requests.slice(3).map(({ url }) => basename(url))).toEqual(["model.safetensors"]);
});

test("another kind of model is refused before its weights are fetched", async () => {
  const { requests } = await mockHub((_, response) => response.end('{"model_type": "bert"}'));
  await expectRefusal(importModel("acme/tiny"), "model-damaged", /only T5 models/);
  expect(requests).toHaveLength(1);
});

test("an unknown name is refused, and a path is never sent", async () => {
  const { requests } = await mockHub((_, response) => response.writeHead(404).end());
  for (const path of ["./acme/tiny", "tiny", "acme/tiny/more"])
    await expectRefusal(importModel(path), "model-missing", /does not exist/);
  expect(requests).toHaveLength(0);
  await expectRefusal(importModel("acme/tiny"), "model-missing", /acme\/tiny is not a folder.*status 404/);
});

test("a hub that hangs up is named as the cause", async () => {
  await mockHub((_, response) => response.destroy());
  await expectRefusal(importModel("acme/tiny"), "model-missing", /fetching it from Hugging Face failed: \w/);
});

test("HF_HUB_OFFLINE stops a fetch", async () => {
  const { requests } = await mockHub();
  vi.stubEnv("HF_HUB_OFFLINE", "1");
  await expectRefusal(importModel("acme/tiny"), "model-missing", /HF_HUB_OFFLINE/);
  expect(requests).toEqual([]);
});

// The static site, on a plain file server, in a subfolder, with the bundled model.
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { serve } from "@hono/node-server";
import { serveStatic } from "@hono/node-server/serve-static";
import { Hono } from "hono";
import { build } from "vite";
import { afterAll, beforeAll, expect, test } from "vitest";
import { launch, openEditor, WAIT } from "./page.js";

const root = mkdtempSync(join(tmpdir(), "parakeep-"));
let browser, server, url;
/** Stands between the weights and the page. */
let withWeights = (response) => response;

beforeAll(async () => {
  const web = fileURLToPath(new URL("../../web", import.meta.url));
  await build({ root: web, mode: "site", build: { outDir: join(root, "editor") } });
  const app = new Hono().use("/editor/model/model.safetensors", async (c, next) => {
    await next();
    c.res = withWeights(c.res);
  });
  server = serve({ fetch: app.get("*", serveStatic({ root })).fetch, hostname: "127.0.0.1", port: 0 });
  await once(server, "listening");
  url = `http://127.0.0.1:${server.address().port}/editor/`;
  browser = await launch();
});
afterAll(async () => {
  await browser?.close();
  server?.close();
  rmSync(root, { recursive: true });
});

test("it names a failed download, shows the progress of the next, and then works offline", async () => {
  withWeights = ({ body }) => {
    body.cancel();
    return new Response(null, { status: 404 });
  };
  const { page, button, sentences, area, expectAccessible } = await openEditor(browser, url);
  expect(await page.getByRole("alert").textContent()).toMatch(/Cannot download \S+model\.safetensors.*404/);

  let [bytes, release] = [0];
  const released = new Promise((resolve) => {
    release = resolve;
  });
  async function transform(chunk, controller) {
    if (bytes > 5e6) await released;
    bytes += chunk.length;
    controller.enqueue(chunk);
  }
  withWeights = (response) => new Response(response.body.pipeThrough(new TransformStream({ transform })), response);
  await button("Try again").click();
  await button("A question").click();
  await expect.poll(() => page.locator(".notice").textContent(), WAIT).toMatch(/Downloading.*5 of \d\d MB/);
  await expectAccessible();
  release();

  const [sentence] = await sentences();
  expect(sentence).toContain("English");
  expect(sentence).not.toMatch(/improv/i);
  await expectAccessible();

  await page.context().setOffline(true);
  await area.fill("The house is big.");
  expect(await sentences()).not.toEqual([sentence]);
  await page.locator(".word").last().click();
  await page.getByRole("dialog").getByRole("button").first().waitFor();
});

test("it lists the licences of the page's libraries and of the worker's", () => {
  const licenses = readFileSync(join(root, "editor/licenses.md"), "utf8");
  for (const name of ["preact", "onnxruntime-web", "@huggingface/tokenizers"])
    expect(licenses).toContain(`## ${name} `);
});

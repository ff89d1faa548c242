// A worker runs the built files, so these tests do too.
import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { afterAll, beforeAll, expect, test } from "vitest";
import { Paraphraser } from "../../dist/index.js";

const TEXT = "The shop opens early. We like the big house. Please send me the invoice. Call Maria at 5.";

let [alone, pooled] = [];
beforeAll(async () => {
  alone = await Paraphraser.load({ threads: 2 });
  pooled = await Paraphraser.load({ threads: 2, workers: 2 });
});
afterAll(() => Promise.all([alone.close(), pooled.close()]));

test.each([
  { keep: ["invoice"], change: ["big"], n: 2, attention: true, onProgress: () => {} },
  { strength: 1, beam: 2 },
  { soft: true },
])("workers give what one gives, with %o", async (options) => {
  expect(await pooled.paraphrase(TEXT, options)).toEqual(await alone.paraphrase(TEXT, options));
});

test("a signal ends a call on every worker, and spares the others", async () => {
  const controller = new AbortController();
  const stopped = pooled.paraphrase("The shop opens early. ".repeat(100), { signal: controller.signal });
  const spared = pooled.paraphrase(TEXT);
  setTimeout(() => controller.abort(new Error("enough")), 20);
  await expect(stopped).rejects.toThrow("enough");
  expect(await spared).toEqual(await alone.paraphrase(TEXT));
});

test("closing fails the calls that are under way, and later ones", async () => {
  const call = expect(pooled.paraphrase(TEXT)).rejects.toThrow(/closed/);
  await pooled.close();
  await call;
  await expect(pooled.paraphrase(TEXT)).rejects.toThrow(/closed/);
});

test("idle workers let the command end", () => {
  const [main, model] = ["../../dist/cli/main.js", "../fixtures/model-v1"].map((path) =>
    fileURLToPath(new URL(path, import.meta.url)),
  );
  const args = [main, "--model", model, "--workers", "3", "--soft", "--lines", "--quiet"];
  const { status, stdout } = spawnSync(process.execPath, args, { input: "We like the home.\n".repeat(5) });
  expect([status, String(stdout).trimEnd().split("\n").length]).toEqual([0, 5]);
});

import { spawn } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";

const path = (relative) => fileURLToPath(new URL(relative, import.meta.url));
export const TINY_MODEL = path("../fixtures/model-v1");

/** Runs `parakeep serve` on a free port. `url` is undefined if it ended without starting. */
export async function serve(flags, env = {}) {
  const args = [path("../../dist/cli/main.js"), "serve", "--port", "0", "--threads", "1", ...flags];
  const child = spawn(process.execPath, args, { env: { ...process.env, PARAKEEP_TOKEN: "", ...env } });
  let output = "";
  for (const stream of [child.stdout, child.stderr]) stream.on("data", (chunk) => (output += chunk));
  // The worker shares the server's standard error, so this waits for both.
  const ended = once(child, "close").then(([status]) => status);
  const started = once(child.stdout, "data").then(([line]) => String(line).match(/http\S+/)[0]);
  const url = await Promise.race([started, ended.then(() => undefined)]);
  return { child, url, ended, output: () => output };
}

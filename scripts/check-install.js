// Installs Parakeep into empty folders in each way that the README offers, and tries what a user would.
// It checks the last commit, so commit first. It needs npm's registry; what it installs then runs without a network.
import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";

const CHECKOUT = fileURLToPath(new URL("..", import.meta.url));
const TEXT = "Please send me the invoice today.";
const NEEDED = /^(dist\/.+\.(js|d\.ts)|dist\/editor\/.+|model\/[^/]+|package\.json|README\.md|LICENSE)$/;
const PROGRAM = `
import { type Result, Paraphraser } from "parakeep";
import { score } from "parakeep/metrics";
import { train } from "parakeep/train";

const result: Result = await (await Paraphraser.load()).paraphrase("${TEXT}", { keep: ["invoice"] });
// @ts-expect-error: this fails to compile if the types are missing or loose.
export const wrong = () => train("pairs.csv", { out: 1 });
const { rows } = await score([{ source: "a", target: "b", output: "b" }], { meteor: false });
console.log(rows, result.candidates[0]?.text);`;

// Under `npm run`, the checkout's .npmrc would otherwise reach the installs.
const ENVIRONMENT = Object.fromEntries(Object.entries(process.env).filter(([name]) => !/onnxruntime/i.test(name)));
/** Loaded into each program that is tried, it fails any connection that the program opens. */
const OFFLINE = `--import=data:text/javascript,${encodeURIComponent(
  'import { Socket } from "node:net"; Socket.prototype.connect = () => { throw new Error("It went online."); };',
)}`;

/** @param {string} cwd @param {string[]} line @param {Record<string, string>} [variables] */
function run(cwd, [command = "", ...args], variables) {
  const result = spawnSync(command, args, { cwd, encoding: "utf8", env: { ...ENVIRONMENT, ...variables } });
  assert.equal(result.status, 0, `${command} ${args.join(" ")} failed:\n${result.stdout}${result.stderr}`);
  return result;
}

/** @param {string} command */
async function checkEditor(command) {
  const env = { ...ENVIRONMENT, PARAKEEP_TOKEN: "", NODE_OPTIONS: OFFLINE };
  const server = spawn(command, ["serve", "--port", "0"], { env, stdio: ["ignore", "pipe", "ignore"] });
  try {
    const [line] = await Promise.race([once(server.stdout, "data"), once(server, "exit")]);
    const url = /http\S+/.exec(String(line))?.[0] ?? assert.fail("The server did not start.");
    const script = /src="([^"]+\.js)"/.exec(await (await fetch(url)).text())?.[1] ?? assert.fail("No editor.");
    assert.equal((await fetch(new URL(script, url))).status, 200);
    const reply = await fetch(`${url}v1/paraphrase`, { method: "POST", body: JSON.stringify({ text: TEXT }) });
    assert.match(await reply.text(), /"candidates"/);
  } finally {
    server.kill();
  }
}

/** @param {string} folder @param {string} source @param {"native" | "fallback"} runtime */
async function checkInstall(folder, source, runtime) {
  mkdirSync(folder);
  writeFileSync(join(folder, "package.json"), '{ "type": "module" }');
  // Where the runtime's download fails, npm leaves that optional package out.
  const flags = runtime === "native" ? [] : ["--omit=optional"];
  run(folder, ["npm", "install", source, ...flags], runtime === "native" ? { ONNXRUNTIME_NODE_INSTALL: "skip" } : {});
  const installed = join(folder, "node_modules/parakeep");
  const files = readdirSync(installed, { recursive: true, encoding: "utf8" }).filter((file) => /\.\w+$/.test(file));
  assert.deepEqual(
    files.filter((file) => !NEEDED.test(file) && !file.startsWith("node_modules/")),
    [],
  );

  const command = join(folder, "node_modules/.bin/parakeep");
  const { stdout, stderr } = run(folder, [command, TEXT, "--change", "send"], { NODE_OPTIONS: OFFLINE });
  assert.match(stdout, /\w/);
  assert.doesNotMatch(stdout, /\bsend\b/i);
  assert.equal(existsSync(join(folder, "node_modules/onnxruntime-node")), runtime === "native");
  assert.match(stderr, runtime === "native" ? /^$/ : /WebAssembly.*npm install onnxruntime-node/);

  writeFileSync(join(folder, "program.ts"), PROGRAM);
  run(folder, [join(CHECKOUT, "node_modules/.bin/tsc"), "--strict", "--module", "nodenext", "program.ts"]);
  assert.match(run(folder, ["node", "program.js"], { NODE_OPTIONS: OFFLINE }).stdout, /^1 .*invoice/);
  await checkEditor(command);
}

const scratch = mkdtempSync(join(tmpdir(), "parakeep-install-"));
try {
  const clone = join(scratch, "clone");
  run(scratch, ["git", "clone", "--quiet", CHECKOUT, clone]);
  const tarball = join(clone, run(clone, ["npm", "pack", "--silent"]).stdout.trim());
  for (const [name, source] of Object.entries({ tarball, git: `git+${pathToFileURL(clone)}` })) {
    for (const runtime of /** @type {const} */ (["native", "fallback"])) {
      await checkInstall(join(scratch, `${name}-${runtime}`), source, runtime);
      console.log(`From the ${name === "git" ? "git URL" : name}, with the ${runtime} runtime: it works.`);
    }
  }
} finally {
  rmSync(scratch, { recursive: true, force: true });
}

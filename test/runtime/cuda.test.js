import { execSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { parakeep } from "../cli/run.js";
import { scratchFile, scratchFolder } from "../formats/scratch.js";
import { fixture } from "../models/fixtures.js";
import { TOY } from "../train/fixtures.js";

const PACKAGE = fileURLToPath(new URL("../../node_modules/onnxruntime-node", import.meta.url));
const PROVIDER = "bin/napi-v6/linux/x64/libonnxruntime_providers_cuda.so";
const isMissing = !existsSync(join(PACKAGE, PROVIDER));
const canBeInstalled = process.platform === "linux" && process.arch === "x64" && existsSync(PACKAGE);

function adviceFrom(...args) {
  const { status, stdout, stderr } = parakeep([...args, "--device", "cuda"]);
  expect({ status, stdout }).toEqual({ status: 2, stdout: "" });
  const message = /^parakeep: Cannot use the device cuda .*CUDA and cuDNN.*: (ONNXRUNTIME_NODE_INSTALL=.*)$/m;
  expect(stderr).toMatch(message);
  return stderr.match(message)[1];
}
const advice = () => adviceFrom("We like the home.", "--model", fixture("model-v1"));

test.runIf(isMissing)("--device cuda says how to get the provider, in decoding and in training", () => {
  expect(adviceFrom("train", TOY, "--from", fixture("model-v1"), "--out", scratchFolder())).toBe(advice());
});

test.runIf(isMissing && canBeInstalled)("from any folder, that advice has the runtime's installer fetch it", () => {
  // The installer lists what it would download, and has no way to reach the network.
  const offline = scratchFile(
    "offline.cjs",
    `require("node:https").get = () => process.exit(1);
    require(${JSON.stringify(join(PACKAGE, "script/install-utils.js"))}).installPackages = (_, files) =>
      console.log(files.map(({ filepath }) => filepath).join("\\n"));`,
  );
  // Even where installing it is turned off, as our own .npmrc does.
  const env = { PATH: process.env.PATH, npm_config_onnxruntime_node_install: "skip" };
  const options = { cwd: scratchFolder(), encoding: "utf8", env: { ...env, NODE_OPTIONS: `--require "${offline}"` } };
  expect(execSync(advice(), options)).toContain(PROVIDER);
});

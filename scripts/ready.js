// Lets a fresh clone be run, tested, packed or installed: installs and builds whatever is missing or out of date.
// It runs before anything is installed, so it is JavaScript, typed in comments.
import { spawnSync } from "node:child_process";
import { readdirSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";

/** @param {string} path */
const changedAt = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

/** Runs npm with its output on standard error, since standard output is for results. @param {string[]} args */
function npm(...args) {
  const { status } = spawnSync(`npm ${args.join(" ")}`, { shell: true, stdio: ["ignore", 2, 2] });
  if (status === 0) return;
  console.error(`parakeep: "npm ${args.join(" ")}" failed.`);
  process.exit(1);
}

if (
  changedAt("node_modules/.package-lock.json") < changedAt("package-lock.json") ||
  !changedAt("node_modules/typescript")
) {
  // Without scripts, as the package's own `prepare` is this file.
  npm("install", "--include=dev", "--ignore-scripts", "--no-save", "--no-audit", "--no-fund");
}

const STAMP = "dist/.built";
const sources = ["src", "web"].flatMap((folder) =>
  readdirSync(folder, { recursive: true, encoding: "utf8" }).map((file) => join(folder, file)),
);
if ([...sources, "tsconfig.json", "package-lock.json"].some((path) => changedAt(path) >= changedAt(STAMP))) {
  npm("run", "--silent", "build");
  writeFileSync(STAMP, "");
}

// Installs the peers into ignored folders, the first time that a row needs them.
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beside, PYTHON } from "../reference.js";

export const PEERS = beside(".peers");
const TRANSFORMERS_JS = "@huggingface/transformers@4.3.2";

/** Its output goes to standard error, since standard output is for results. */
export const execute = (program, ...args) => execFileSync(program, args, { stdio: ["ignore", 2, 2] });

/** Calls `make` unless it has already succeeded for this `version`, which the file `stamp` records. */
export async function unlessMade(stamp, version, make) {
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === version) return;
  await make();
  writeFileSync(stamp, version);
}

/** An interpreter that `PYTHON` names is used as it is. */
export async function installPython() {
  if (process.env.PYTHON) return;
  const [venv, requirements] = [beside(".venv"), beside("speed/requirements.txt")];
  await unlessMade(join(venv, ".requirements"), readFileSync(requirements, "utf8"), () => {
    console.error("Installing the Python peers into bench/.venv");
    if (!existsSync(PYTHON)) execute("python3", "-m", "venv", venv);
    execute(PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "-r", requirements);
  });
}

export function installTransformersJs() {
  return unlessMade(join(PEERS, ".packages"), TRANSFORMERS_JS, () => {
    console.error("Installing transformers.js into bench/.peers");
    mkdirSync(PEERS, { recursive: true });
    // Without scripts, since its runtime's would download CUDA libraries.
    execute("npm", "install", "--prefix", PEERS, "--ignore-scripts", "--no-audit", "--no-fund", TRANSFORMERS_JS);
  });
}

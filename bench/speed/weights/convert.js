// A model of ours in each peer's format, kept in bench/.peers until the model or its converter changes.
import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { readModel } from "../../../dist/models/folder.js";
import { FILES } from "../../../dist/models/parts.js";
import { beside, PYTHON } from "../../reference.js";
import { execute, installPython, PEERS, unlessMade } from "../install.js";
import { writeBare } from "./bare.js";
import { writeHuggingFace } from "./hugging-face.js";

const HERE = beside("speed/weights");

const inPython = (script) => async (model, folder) => {
  await installPython();
  execute(PYTHON, join(HERE, script), await weightsFor(model, "hugging-face"), folder);
};

const WRITERS = {
  "hugging-face": async (model, folder) => writeHuggingFace(await readModel(model), folder),
  bare: async (model, folder) => writeBare(await readModel(model), folder),
  ctranslate2: inPython("to_ctranslate2.py"),
  onnx: inPython("to_onnx.py"),
};

function digestOf(model) {
  const converters = readdirSync(HERE).filter((file) => /\.(js|py)$/.test(file));
  const hash = createHash("sha256");
  for (const file of Object.values(FILES)) hash.update(readFileSync(join(model, file)));
  for (const file of converters) hash.update(readFileSync(join(HERE, file)));
  return hash.digest("hex");
}

/** The folder that holds the model in a format of `WRITERS`. */
export async function weightsFor(model, format) {
  const folder = join(PEERS, "weights", format);
  await unlessMade(join(folder, ".from"), digestOf(model), async () => {
    console.error(`Converting the model: ${format}`);
    rmSync(folder, { recursive: true, force: true });
    mkdirSync(folder, { recursive: true });
    await WRITERS[format](model, folder);
  });
  return folder;
}

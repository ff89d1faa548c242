// What the benchmarks need in order to run Hugging Face's side.
import { existsSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { download } from "../dist/models/hub.js";
import { FILES } from "../dist/models/parts.js";

export const beside = (file) => fileURLToPath(new URL(file, import.meta.url));

export const PYTHON = process.env.PYTHON || beside(".venv/bin/python");

/** A folder for both sides to load, so that they have the same files. */
export const folderOf = async (model) =>
  existsSync(model) ? model : download(model, Object.values(FILES), console.error);

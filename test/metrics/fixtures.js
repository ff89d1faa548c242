import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

export const fixturePath = (name) => fileURLToPath(new URL(`../fixtures/metrics/${name}`, import.meta.url));
const read = (name) => readFileSync(fixturePath(name), "utf8");
export const readJson = (name) => JSON.parse(read(name));
export const readRows = (name) =>
  read(name)
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line));

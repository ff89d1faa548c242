import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { COMMANDS } from "../src/cli/program.ts";
import { parakeep } from "./cli/run.js";

const read = (path) => readFileSync(path, "utf8");
const MANUAL = readdirSync("docs").flatMap((file) => (file.endsWith(".md") ? [`docs/${file}`] : []));
const PAGES = ["README.md", "model/README.md", "data/README.md", ...MANUAL];
const found = (text, pattern) => [...text.matchAll(pattern)].map(([, group]) => group);
const blocksOf = (page, language) => found(read(page), new RegExp(`^\`\`\`${language}\n(.*?)^\`\`\``, "gms"));
const runModule = (code) => execFileSync(process.execPath, ["--input-type=module", "-e", code], { encoding: "utf8" });

test.each(PAGES)("%s names only files and flags that exist", (page) => {
  const text = read(page);
  const links = found(text.replace(/`+[^`]+`+/g, ""), /\]\((?!https?:)([^)#]+)[^)]*\)/g).map((link) =>
    join(dirname(page), link),
  );
  const scripts = found(text, /\bnode ((?:bench|examples|scripts)\/\S+\.js)/g);
  expect([...links, ...scripts].filter((path) => !existsSync(path))).toEqual([]);
  for (const command of COMMANDS.map((make) => make())) {
    const lines = found(text, new RegExp(`parakeep ${command.name()} ([^\`'|\n]*)`, "g"));
    const flags = lines.flatMap((line) => found(line, /(?:^| )(--[a-z-]+)/g));
    expect([...command.options.map(({ long }) => long), "--help"]).toEqual(expect.arrayContaining(flags));
  }
});

test("the README's first command prints the three candidates that it shows", () => {
  const [, text, flags] = /^npm start -- "(.+)" (.+)$/m.exec(read("README.md"));
  const lines = parakeep([text, ...flags.split(" ")])
    .stdout.trim()
    .split("\n");
  // Processors round differently, so only the best is compared.
  expect(lines).toHaveLength(3);
  expect(lines).toContain(blocksOf("README.md", "text")[0].split("\n")[0]);
});

test("the README's program runs, and obeys its marks", () => {
  const output = runModule(blocksOf("README.md", "js")[0]);
  expect(output).toContain("credit card");
  expect(output).not.toContain("lost");
});

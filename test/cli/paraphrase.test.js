import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { scratchFile, scratchFolder } from "../formats/scratch.js";
import { changedCopy, fixture } from "../models/fixtures.js";
import { parakeep } from "./run.js";

const TINY = ["--model", fixture("model-v1")];

test("the README's command prints three paraphrases that obey its marks, and nothing else", () => {
  const args = ["How can I improve my English communication?", "--keep", "English", "--change", "improve", "-n", "3"];
  const { status, stdout, stderr } = parakeep(args);
  expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
  expect(stdout).toMatch(/^(?:[A-Z].*English.*\?\n){3}$/);
  expect(stdout).not.toMatch(/improve/i);
});

test("--lines --json gives an object for each line, and warns of a mark that matched none", () => {
  const lines = ["The shop opens early.", "", "Please resend the invoice."];
  const { status, stdout, stderr } = parakeep(["--lines", "--json", "--keep", "zebra"], `${lines.join("\r\n")}\r\n`);
  expect(status).toBe(0);
  expect(stdout.match(/.+/g).map((line) => JSON.parse(line).source)).toEqual(lines);
  expect(stderr).toContain('"zebra" matched nothing');
});

test("-o writes the file, and an unchanged sentence is reported unless --quiet", () => {
  const [input, output] = [scratchFile("in.md", "- Keep it all."), join(scratchFolder(), "out.md")];
  const args = ["-i", input, "-o", output, "--actions", "keep", ...TINY];
  expect(parakeep(args)).toMatchObject({ status: 0, stdout: "", stderr: expect.stringMatching(/unchanged.*Keep/) });
  expect(readFileSync(output, "utf8")).toBe("- Keep it all.");
  expect(parakeep(["- Keep it all.", "--actions", "keep", "--quiet", ...TINY])).toEqual({
    status: 0,
    stdout: "- Keep it all.\n",
    stderr: "",
  });
});

test("alternatives takes the occurrence at an offset", () => {
  const args = ["alternatives", "Big dogs need a big garden.", "--word", "big", "-n", "2", "--json", "--at"];
  const lowerCase = { text: expect.stringMatching(/^[a-z]/), score: expect.any(Number) };
  expect(JSON.parse(parakeep([...args, "16"]).stdout)).toEqual({ alternatives: [lowerCase, lowerCase] });
  expect(parakeep([...args, "5"])).toMatchObject({ status: 2, stderr: expect.stringContaining("starts at 0, 16") });
});

test("--help lists the commands, and each command's own flags", () => {
  expect(parakeep(["--help"])).toMatchObject({ status: 0, stdout: expect.stringMatching(/paraphrase[\s\S]*train/) });
  expect(parakeep(["paraphrase", "--help"])).toMatchObject({ status: 0, stdout: expect.stringContaining("--keep") });
});

test.each([
  ["empty text", () => ["paraphrase", ""], /empty/],
  ["empty standard input", () => ["paraphrase"], /no text in standard input/],
  ["an unknown command", () => ["serv"], /unknown command 'serv'/],
  ["an unknown flag", () => ["Hi there.", "--kep", "Hi"], /'--kep'/],
  ["a bad number", () => ["Hi there.", "--strength", "2"], /from 0 to 1/],
  ["a word that is not there", () => ["Hi there.", "--keep", "here", ...TINY], /"here" is not in the text/],
  ["a missing file", () => ["-i", "absent.txt"], /absent\.txt/],
  ["a missing model", () => ["Hi there.", "--model", "absent"], /absent does not exist/],
  [
    "a damaged model",
    () => ["Hi there.", "--model", changedCopy("model-v1", "model.safetensors", (bytes) => bytes.subarray(0, 9000))],
    /model\.safetensors/,
  ],
  [
    "a malformed row",
    () => ["train", scratchFile("p.tsv", "source\ttarget\nA b.\tB a.\nalone\n"), "--out", scratchFolder()],
    /line 3/,
  ],
])("%s is refused with its cause, status 2 and no stack trace", (_, args, message) => {
  const { status, stdout, stderr } = parakeep(args());
  expect({ status, stdout }).toEqual({ status: 2, stdout: "" });
  expect(stderr).toMatch(message);
  expect(stderr).not.toMatch(/^\s+at /m);
});

import { execFileSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { scratchFolder } from "../formats/scratch.js";
import { copyOf } from "../models/fixtures.js";
import { parakeep } from "./run.js";

test("the example decodes from an export what Parakeep does, with and without a Change", () => {
  const folder = scratchFolder();
  expect(parakeep(["export", "--out", folder]).status).toBe(0);
  const text = "They help people who have lost their jobs.";
  const outputs = [[], ["help"]].map((words) => {
    const output = execFileSync(process.execPath, ["examples/onnx.js", folder, text, ...words], { encoding: "utf8" });
    const marks = words.flatMap((word) => ["--change", word]);
    expect(output).toBe(parakeep([text, "--soft", "--beam", "1", ...marks]).stdout);
    return output;
  });
  expect(outputs[1]).not.toBe(outputs[0]);
});

test("an export never lands on a model's folder", () => {
  const folder = copyOf("model-v1");
  const before = readdirSync(folder);
  const { status, stderr } = parakeep(["export", "--model", folder, "--out", folder]);
  expect([status, stderr]).toEqual([2, expect.stringContaining("holds a model")]);
  expect(readdirSync(folder)).toEqual(before);
});

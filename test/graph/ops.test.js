import { expect, test } from "vitest";
import * as ops from "../../src/graph/ops.ts";
import { rewriteLinear } from "../../src/graph/rewrite.ts";
import { evaluate } from "./arrays.js";

const floats = (name, ...shape) => ops.input(name, "float32", shape);

test.each([
  ["add", () => ops.add(floats("a", "B", 3), floats("b", "T", 3))],
  ["linear", () => ops.linear(floats("a", "B", 3), floats("b", 3, 4))],
  ["matmul", () => ops.matmul(floats("a", 2, 3), floats("b", 2, 3))],
  ["reshape", () => ops.reshape(floats("a", "B", 6), ["T", 2, 3])],
  ["transpose", () => ops.transpose(floats("a", 2, 3), [0, 0])],
  ["expand", () => ops.expand(floats("a", 2, 3), [3])],
  ["concat", () => ops.concat(floats("a", 2, 3), floats("b", 2, 4), 0)],
])("%s refuses shapes that do not fit, as the graph is built", (op, build) => {
  expect(build).toThrow(`${op} cannot take the shapes`);
});

test("topIds gives each row's largest places, largest first", async () => {
  const feeds = { x: Float32Array.of(1, 9, 5, 7, -1, -4, -2, 0) };
  const { top } = await evaluate({ top: ops.topIds(floats("x", "B", 4), 2) }, { feeds, sizes: { B: 2 } });
  expect(top).toEqual(Int32Array.of(1, 3, 3, 0));
});

test("a window is the run of the pool at its own start", async () => {
  const run = ops.window(floats("pool", 8), ops.constantIds(Int32Array.of(0, 3)), 1, [2, 2]);
  const results = await evaluate({ run }, { feeds: { pool: Float32Array.of(0, 1, 2, 3, 4, 5, 6, 7) } });
  expect([...results.run]).toEqual([3, 4, 5, 6]);
});

test("rewriteLinear reaches nested products, and leaves the original graph as it was", async () => {
  const matrix = floats("matrix", 1, 1);
  const before = ops.linear(ops.linear(floats("x", 1, 1), matrix), matrix);
  const after = rewriteLinear(before, (_, product) => ops.add(product, ops.scalar(1)));
  const results = await evaluate({ before, after }, { feeds: { x: Float32Array.of(2), matrix: Float32Array.of(3) } });
  expect([results.before[0], results.after[0]]).toEqual([18, 22]);
});

import { readFileSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { gradients } from "../../src/graph/gradients.ts";
import * as ops from "../../src/graph/ops.ts";
import { dependencies, elementCount, sizeOf } from "../../src/graph/tensor.ts";
import { compile } from "../../src/runtime/program.ts";
import { dot, evaluate, largestGap, norm, randomArray } from "./arrays.js";

const SIZES = { B: 2, T: 3, K: 5 };
const ids = (shape, ...values) => ops.reshape(ops.constantIds(Int32Array.from(values)), shape);
const BROADCAST = [
  ["B", 1, 4],
  ["T", 1],
];
const step = ([x], state, [matrix]) => ops.tanh(ops.add(x, ops.linear(state, matrix)));

// For each operation: a graph that uses it, then the shapes of that graph's arguments.
const CASES = {
  add: [ops.add, ...BROADCAST],
  sub: [ops.sub, ...BROADCAST],
  mul: [ops.mul, ...BROADCAST],
  div: [(a, b) => ops.div(a, ops.add(b, ops.scalar(3))), ...BROADCAST],
  exp: [ops.exp, ["B", 4]],
  log: [(x) => ops.log(ops.add(x, ops.scalar(2))), ["B", 4]],
  sigmoid: [ops.sigmoid, ["B", 4]],
  tanh: [ops.tanh, ["B", 4]],
  rsqrt: [(x) => ops.rsqrt(ops.add(x, ops.scalar(2))), ["B", 4]],
  relu: [ops.relu, ["B", 8]],
  gelu: [(x) => ops.gelu(ops.scale(x, 3)), ["B", 16]],
  softmax: [ops.softmax, ["B", "T", 4]],
  logSoftmax: [ops.logSoftmax, ["B", "T", 4]],
  rmsNorm: [(x, gain) => ops.rmsNorm(x, gain, 0.1), ["T", "B", 4], [4]],
  layerNorm: [(x, gain, bias) => ops.layerNorm(x, gain, bias, 0.1), ["T", "B", 4], [4], [4]],
  linear: [ops.linear, ["T", "B", 4], [5, 4]],
  matmul: [ops.matmul, ["B", 1, "T", 4], [3, 4, "K"]],
  transpose: [(x) => ops.transpose(x, [1, 2, 0]), ["B", "T", 4]],
  reshape: [(x) => ops.reshape(x, ["B*T", 2, 2]), ["T", "B", 4]],
  expand: [(x) => ops.expand(x, [2, "T", 4]), ["T", 1]],
  sum: [(x) => ops.sum(x, [0, -1]), ["B", "T", 4]],
  concat: [(a, b, c) => ops.mul(ops.concat(a, b, 0, "K"), c), ["B", 4], ["T", 4], ["K", 1]],
  // Along a named axis, then along a known one.
  slice: [(x, y) => ops.mul(ops.slice(ops.slice(x, 0, 1, "T"), -1, 1, 2), y), ["K", 4], ["T", 1]],
  // Forwards, then backwards over the result.
  scan: [
    (x, start, matrix) =>
      [false, true].reduce((xs, backwards) => ops.scan({ step, xs: [xs], start, shared: [matrix], backwards }), x),
    ["T", "B", 3],
    [1, "B", 3],
    [3, 3],
  ],
  scatter: [(x) => ops.scatter(x, ids([2, 3], 3, 3, 0, 2, 1, 0), -1, [2, 4]), [2, 3]],
  // A repeated id, a negative one, and a row that no id names.
  gather: [(table) => ops.gather(table, ids([2, 2], 1, 0, 1, -1)), [4, 3]],
  pick: [(x) => ops.pick(x, ids([2, 2], 3, 3, 0, 2)), [2, 4]],
};
const CONSTANT = ["input", "weight", "constant", "window", "sign", "topIds", "cast", "detach"];

test("every operation has a case here, or is known to have no gradient", () => {
  const source = readFileSync(new URL("../../src/graph/tensor.ts", import.meta.url), "utf8");
  const declared = source.match(/interface Operations \{(.*?)\n\}/s)[1].match(/(?<=^ {2})\w+(?=:)/gm);
  expect([...Object.keys(CASES), ...CONSTANT].sort()).toEqual(declared.sort());
});

const countOf = (shape) => elementCount(shape.flatMap((dim) => `${dim}`.split("*")).map((d) => +d || sizeOf(d, SIZES)));

test.each(Object.keys(CASES))("the gradient of %s matches finite differences", async (op) => {
  const [build, ...shapes] = CASES[op];
  const inputs = shapes.map((shape, i) => ops.input(`x${i}`, "float32", shape));
  const y = build(...inputs);
  expect(dependencies([y]).map((tensor) => tensor.op)).toContain(op);
  // Unequal factors, since a plain sum of a softmax is constant.
  const loss = ops.mul(y, ops.input("factors", "float32", y.shape));
  const slopes = Object.fromEntries(gradients(loss, inputs).map((gradient, i) => [`d${i}`, gradient]));
  const program = await compile({ y, ...slopes }, new Map(), { threads: 1 });
  onTestFinished(program.release);

  const feeds = { factors: randomArray(countOf(y.shape), op) };
  // Away from 0, where relu has a corner.
  for (const [i, shape] of shapes.entries())
    feeds[`x${i}`] = randomArray(countOf(shape), op, i).map((value) => value + 0.05 * Math.sign(value));
  const run = (changed) => program.run({ ...feeds, ...changed }, { ...SIZES, "B*T": 6 });
  const computed = await run();
  for (const i of shapes.keys()) {
    const x = feeds[`x${i}`];
    const lossAt = async (at, shift) => dot((await run({ [`x${i}`]: x.with(at, x[at] + shift) })).y, feeds.factors);
    const estimated = [];
    for (const at of x.keys()) estimated.push(((await lossAt(at, 0.004)) - (await lossAt(at, -0.004))) / 0.008);
    expect(norm(estimated)).toBeGreaterThan(0.05);
    expect(largestGap(computed[`d${i}`], estimated)).toBeLessThan(5e-4);
  }
});

test("the gradients of a tensor's uses add up, and an unused parameter's is zero", async () => {
  const [x, unused] = [ops.weight("x", [2]), ops.weight("unused", [3])];
  const [dx, dUnused] = gradients(ops.add(ops.mul(x, x), ops.mul(x, ops.sign(x))), [x, unused]);
  const results = await evaluate({ dx, dUnused }, { feeds: { x: Float32Array.of(3, -5) } });
  expect([...results.dx]).toEqual([7, -11]);
  expect([...results.dUnused]).toEqual([0, 0, 0]);
});

test("a second derivative through a gather is refused, not wrong", () => {
  const table = ops.weight("table", [4, 3]);
  const [slope] = gradients(ops.exp(ops.gather(table, ids([2], 1, 0))), [table]);
  expect(() => gradients(slope, [table])).toThrow(/second derivatives/);
});

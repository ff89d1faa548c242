import fc from "fast-check";
import { expect, test } from "vitest";
import { gradients } from "../../src/graph/gradients.ts";
import { quantize, toFloat, transposed } from "../../src/graph/int8.ts";
import { gather, input, linear, mul, relu, weight } from "../../src/graph/ops.ts";
import { evaluate, randomArray, relativeError } from "./arrays.js";

const [OUT, IN] = [48, 64];
// Rows of very different sizes, as T5's are.
const rowsOf = (count, key) => randomArray(count * IN, key).map((value, i) => value * 10 ** (Math.floor(i / IN) % 4));
const row = (array, width, index) => array.slice(index * width, (index + 1) * width);
const values = rowsOf(OUT, "matrix");
const int8 = quantize(values, OUT);
const [x, matrix] = [input("x", "float32", ["B", IN]), weight("matrix", [OUT, IN])];

const runWith = async (stored, y, feeds) =>
  (await evaluate({ y }, { stored: new Map([["matrix", stored]]), feeds, sizes: { B: feeds.x.length / IN } })).y;
const product = (stored, rows) => runWith(stored, linear(x, matrix), { x: rows });

test("each value is stored to within half a step of its row", () => {
  const errors = toFloat(int8).map((value, i) => Math.abs(value - values[i]) / int8.scales[Math.floor(i / IN)]);
  expect(Math.max(...errors)).toBeLessThan(0.5001);
});

test("an int8 product is within 2% of the float one, for small rows and large", async () => {
  const rows = rowsOf(4, "x");
  const [actual, expected] = [await product(int8, rows), await product(values, rows)];
  for (let b = 0; b < 4; b++) expect(relativeError(row(actual, OUT, b), row(expected, OUT, b))).toBeLessThan(0.02);
  // It did run in int8, and not on the weights turned back into floats.
  expect(relativeError(actual, await product(toFloat(int8), rows))).toBeGreaterThan(1e-4);
});

test("the gradient through an int8 product is within 3% of the float one", async () => {
  const [dx] = gradients(mul(linear(x, matrix), input("dy", "float32", ["B", OUT])), [x]);
  const feeds = { x: rowsOf(4, "x"), dy: randomArray(4 * OUT, "dy") };
  expect(relativeError(await runWith(int8, dx, feeds), await runWith(values, dx, feeds))).toBeLessThan(0.03);
});

test("a row's result has the same bits alone and in a batch", async () => {
  const rows = rowsOf(19, "x");
  const together = await product(int8, rows);
  for (const b of [0, 7, 18]) expect(await product(int8, row(rows, IN, b))).toEqual(row(together, OUT, b));
});

test("rows of zeros, in the matrix or the input, give zeros", async () => {
  const isZero = (array) => array.every((value) => value === 0);
  expect(isZero(await product(int8, new Float32Array(IN)))).toBe(true);
  expect(isZero(await product(quantize(new Float32Array(OUT * IN), OUT), rowsOf(1, "x")))).toBe(true);
});

test("a ReLU between two int8 products gives what it does in float, also where it leaves nothing", async () => {
  const y = linear(relu(linear(x, matrix)), weight("down", [IN, OUT]));
  const [up, down] = [values.map(Math.abs), randomArray(IN * OUT, "down")];
  const rows = Float32Array.of(...rowsOf(1, "x"), ...Array(IN).fill(-1), ...Array(IN).fill(0));
  const run = async (form) => {
    const stored = new Map(Object.entries({ matrix: form(up, OUT), down: form(down, IN) }));
    return (await evaluate({ y }, { stored, feeds: { x: rows }, sizes: { B: 3 } })).y;
  };
  const [actual, expected] = [await run(quantize), await run((floats) => floats)];
  expect(relativeError(actual, expected)).toBeLessThan(0.03);
  expect(actual.slice(IN).every((value) => value === 0)).toBe(true);
});

test("gather reads an int8 table's rows with their own scales", async () => {
  const y = gather(matrix, input("ids", "int32", [2]));
  const results = await evaluate({ y }, { stored: new Map([["matrix", int8]]), feeds: { ids: Int32Array.of(7, 2) } });
  expect([...results.y]).toEqual([...row(toFloat(int8), IN, 7), ...row(toFloat(int8), IN, 2)]);
});

test("no two neighbouring products can overflow 16 bits, in a matrix or its transpose", () => {
  const value = fc.oneof(fc.integer({ min: -1000, max: 1000 }), fc.constantFrom(-1000, 1000));
  const matrices = fc.integer({ min: 1, max: 7 }).chain((n) => fc.array(value, { minLength: 4 * n, maxLength: 4 * n }));
  const property = fc.property(matrices, (numbers) => {
    const stored = quantize(Float32Array.from(numbers), 4);
    for (const { data, scales } of [stored, transposed(stored)]) {
      for (const index of scales.keys()) {
        const bytes = row(data, data.length / scales.length, index);
        for (let i = 0; i < bytes.length; i += 2) {
          const [a, b = 0] = bytes.subarray(i);
          // Activations are unsigned bytes, so the extremes have each of the two at 0 or 255.
          expect(255 * Math.max(Math.abs(a), Math.abs(b), Math.abs(a + b))).toBeLessThan(2 ** 15);
        }
      }
    }
  });
  fc.assert(property, { seed: 1 });
});

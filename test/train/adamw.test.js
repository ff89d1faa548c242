import { expect, test } from "vitest";
import { adamw, scheduleAt } from "../../src/train/adamw.ts";
import { largestGap, norm, randomArray } from "../graph/arrays.js";

const parameterOf = (values, pace = 1, decays = true) => ({
  values: Float32Array.from(values),
  mean: new Float32Array(values.length),
  variance: new Float32Array(values.length),
  pace,
  decays,
});

/** Algorithm 2 of Loshchilov and Hutter for one number, in double precision. */
function textbook(value, gradients, rate, decay) {
  let [m, v] = [0, 0];
  for (const [step, g] of gradients.entries()) {
    m = 0.9 * m + 0.1 * g;
    v = 0.99 * v + 0.01 * g * g;
    value -= (rate * (m / (1 - 0.9 ** (step + 1)))) / Math.sqrt(v / (1 - 0.99 ** (step + 1))) + decay * value;
  }
  return value;
}

test.each([
  { pace: 1, decays: true },
  { pace: 3, decays: true },
  { pace: 1, decays: false },
])("twenty steps match the textbook, with %j", ({ pace, decays }) => {
  const start = randomArray(5, "start");
  const gradients = Array.from({ length: 20 }, (_, step) => randomArray(5, step));
  const parameter = parameterOf(start, pace, decays);
  for (const [step, gradient] of gradients.entries())
    adamw([parameter], [gradient], { step, rate: 0.01, weightDecay: 0.5, clip: 100 });
  const history = (i) => gradients.map((gradient) => gradient[i]);
  const expected = start.map((value, i) => textbook(value, history(i), 0.01 * pace, decays ? 0.005 : 0));
  expect(largestGap(parameter.values, expected)).toBeLessThan(1e-6);
});

test.each([
  [2, 2],
  [10, 5],
])("with clip %d, a gradient of norm 5 over two weights counts as norm %d", (clip, expected) => {
  const parameters = [parameterOf([0]), parameterOf([0])];
  const settings = { step: 0, rate: 0.1, weightDecay: 0, clip };
  expect(adamw(parameters, [Float32Array.of(3), Float32Array.of(-4)], settings)).toBe(5);
  const seen = parameters.map(({ mean }) => mean[0] / 0.1);
  expect(norm(seen)).toBeCloseTo(expected, 5);
  expect(seen[0] / seen[1]).toBeCloseTo(-3 / 4, 5);
});

test.each([0, NaN, Infinity])("a gradient of %d changes nothing", (value) => {
  const parameter = parameterOf([1]);
  expect(adamw([parameter], [Float32Array.of(value)], { step: 0, rate: 0.1, weightDecay: 0, clip: 1 })).toBe(value);
  expect(parameter).toEqual(parameterOf([1]));
});

test.each([
  ["rises, then falls", 2, [0.5, 1, 1, 0.75, 0.5, 0.25]],
  ["may have no warm-up", 0, [1, 0.75, 0.5, 0.25]],
  ["warms up for half of the run at most", 100, [0.5, 1, 1, 0.5]],
  ["moves in a run of one step", 10, [1]],
])("the schedule %s", (_, warmup, factors) => {
  expect(factors.map((_, step) => scheduleAt(step, warmup, factors.length))).toEqual(factors);
});

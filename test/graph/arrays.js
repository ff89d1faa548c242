import { randomFrom } from "../../src/random.ts";
import { compile } from "../../src/runtime/program.ts";

/** Uniform numbers between -1 and 1. */
export function randomArray(length, ...keys) {
  const random = randomFrom(...keys);
  return Float32Array.from({ length }, () => 2 * random() - 1);
}

export const dot = (a, b) => a.reduce((total, value, i) => total + value * b[i], 0);
export const norm = (a) => Math.sqrt(dot(a, a));
export const relativeError = (actual, expected) => norm(expected.map((value, i) => value - actual[i])) / norm(expected);

export function largestGap(actual, expected) {
  if (actual.length !== expected.length) throw new Error(`${actual.length} numbers, not ${expected.length}`);
  return expected.reduce((most, value, i) => Math.max(most, Math.abs(value - actual[i])), 0);
}

/** Compiles a graph, and runs it once. */
export async function evaluate(outputs, { stored = new Map(), feeds = {}, sizes = {} } = {}) {
  const program = await compile(outputs, stored, { threads: 1 });
  return program.run(feeds, sizes).finally(program.release);
}

import { afterEach, expect, test, vi } from "vitest";
import { add, input } from "../../src/graph/ops.ts";
import { readModel } from "../../src/models/folder.ts";
import { importModel } from "../../src/models/hugging-face.ts";
import { evaluate, largestGap, relativeError } from "../graph/arrays.js";
import { fixture, readJson } from "../models/fixtures.js";

const hasNative = await import("onnxruntime-node").then(Boolean, () => false);
const { pairs, stride } = readJson(fixture("t5-tiny-gated/logits.json"));

afterEach(() => {
  vi.unstubAllEnvs().restoreAllMocks().doUnmock("onnxruntime-node");
});

/** The runtime is chosen once in a process, so each choice needs fresh modules. */
async function start(runtime) {
  vi.stubEnv("PARAKEEP_RUNTIME", runtime).resetModules();
  const messages = vi.spyOn(console, "error").mockImplementation(() => {});
  const { backend } = await import("../../src/runtime/backend.ts");
  const { logitsOf } = await import("../models/fixtures.js");
  const { objectiveFor, batchFor } = await import("../train/fixtures.js");
  return { name: (await backend()).name, backend, messages, logitsOf, objectiveFor, batchFor };
}

test("without the native package, WebAssembly gives the right logits, and says so once with the remedy", async () => {
  vi.doMock("onnxruntime-node", () => Promise.reject(new Error("no binary for this platform")));
  const { name, backend, messages, logitsOf } = await start("");
  expect(name).toBe("wasm");
  const [logits] = await logitsOf(await importModel(fixture("t5-tiny-gated")), pairs, stride);
  expect(largestGap(logits, pairs[0].logits.flat())).toBeLessThan(1e-4);
  await backend();
  expect(messages).toHaveBeenCalledExactlyOnceWith(expect.stringMatching(/WebAssembly.*npm install onnxruntime-node/));
});

test.runIf(hasNative)("PARAKEEP_RUNTIME=wasm is silent, and agrees with native in int8 and in gradients", async () => {
  const model = await readModel(fixture("model-v1"));
  async function resultsOn(runtime) {
    const { name, messages, logitsOf, objectiveFor, batchFor } = await start(runtime);
    const { objective } = await objectiveFor(model, { rank: 0, freezeEmbeddings: false });
    const { gradients } = await objective.gradients(batchFor(model), 0);
    expect(messages).not.toHaveBeenCalled();
    return { name, logits: (await logitsOf(model, pairs)).flat(), gradients: gradients.flatMap((each) => [...each]) };
  }
  const [native, wasm] = [await resultsOn(""), await resultsOn("wasm")];
  expect([native.name, wasm.name]).toEqual(["native", "wasm"]);
  // A last bit can tip an activation into the next int8 step.
  expect(relativeError(wasm.logits, native.logits)).toBeLessThan(0.02);
  expect(relativeError(wasm.gradients, native.gradients)).toBeLessThan(1e-4);
});

test("a missing feed or size is named", async () => {
  const x = input("x", "float32", ["B"]);
  await expect(evaluate({ y: add(x, x) }, { sizes: { B: 1 } })).rejects.toThrow('input "x"');
  await expect(evaluate({ y: add(x, x) }, { feeds: { x: Float32Array.of(1) } })).rejects.toThrow('dimension "B"');
});

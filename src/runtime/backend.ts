import { availableParallelism } from "node:os";
import type * as Ort from "onnxruntime-web";
import { messageOf } from "../errors.ts";

export interface Backend {
  readonly name: "native" | "wasm";
  readonly ort: Pick<typeof Ort, "InferenceSession" | "Tensor" | "env">;
}

// In a variable, so that the project compiles where this optional package is absent.
const NATIVE_PACKAGE = "onnxruntime-node";

async function load(): Promise<Backend> {
  if (process.env.PARAKEEP_RUNTIME !== "wasm") {
    try {
      return { name: "native", ort: await import(NATIVE_PACKAGE) };
    } catch (error) {
      console.error(
        `parakeep: using WebAssembly, which is slower, because the native runtime did not load (${messageOf(error).split("\n")[0]}). ` +
          "To get it, run: ONNXRUNTIME_NODE_INSTALL=skip npm install onnxruntime-node. " +
          "Where it has no build (Intel Macs, Alpine), set PARAKEEP_RUNTIME=wasm to silence this.",
      );
    }
  }
  return { name: "wasm", ort: await import("onnxruntime-web") };
}

let loading: Promise<Backend> | undefined;

/** Native ONNX Runtime if it loads, and its WebAssembly build otherwise. */
export function backend(): Promise<Backend> {
  loading ??= load();
  return loading;
}

export const defaultThreads = (): number => Math.min(availableParallelism(), 8);

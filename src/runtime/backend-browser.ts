// Bundlers put this in the place of backend.ts, as the "browser" field of package.json tells them.
import * as ort from "onnxruntime-web/wasm";
import type { Backend } from "./backend.ts";

export const backend = async (): Promise<Backend> => ({ name: "wasm", ort });

/** More would need headers that most static hosts cannot set. */
export const defaultThreads = (): number => 1;

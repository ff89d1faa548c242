import { availableParallelism } from "node:os";
import type { InferenceSession } from "onnxruntime-web";
import type { Weights } from "../graph/int8.ts";
import { toOnnx } from "../graph/onnx.ts";
import { encodeOnnx } from "../graph/onnx-file.ts";
import { type DType, type Sizes, sizeOf, type Tensor } from "../graph/tensor.ts";
import { backend } from "./backend.ts";

export interface RuntimeOptions {
  /** Threads for the arithmetic. Default: one a core, up to 8. */
  readonly threads?: number | undefined;
}

export type Feeds = Readonly<Record<string, Float32Array | Int32Array>>;
type Graph = Readonly<Record<string, Tensor<DType>>>;
type Results<G extends Graph> = { [Name in keyof G]: G[Name]["dtype"] extends "int32" ? Int32Array : Float32Array };

/** A graph, ready to run. */
export interface Program<G extends Graph> {
  /** Feeds are flat arrays, by the names of the graph's inputs; `sizes` gives them their shapes. */
  run(feeds: Feeds, sizes: Sizes): Promise<Results<G>>;
  release(): Promise<void>;
}

async function openSession(model: Uint8Array, options: RuntimeOptions): Promise<InferenceSession> {
  const { name, ort } = await backend();
  const threads = options.threads ?? Math.min(availableParallelism(), 8);
  if (name === "wasm") ort.env.wasm.numThreads = threads;
  return ort.InferenceSession.create(model, {
    intraOpNumThreads: threads,
    logSeverityLevel: 3,
    // Shapes differ from run to run, so a memory plan would be made for each and never used again.
    enableMemPattern: false,
    ...(process.env.PROF ? { enableProfiling: true, profileFilePrefix: process.env.PROF } : {}),
    // Otherwise idle threads spin on, and take the cores from the next program and from JavaScript.
    extra: { session: { force_spinning_stop: "1" } },
  });
}

export async function compile<G extends Graph>(
  outputs: G,
  stored: Weights,
  options: RuntimeOptions = {},
): Promise<Program<G>> {
  const graph = toOnnx(outputs, stored);
  const { inputs } = graph;
  const { ort } = await backend();
  const session = await openSession(encodeOnnx(graph), options);
  return {
    async run(feeds, sizes) {
      const tensors: Record<string, InstanceType<typeof ort.Tensor>> = {};
      for (const { name, dtype, shape } of inputs) {
        const data = feeds[name];
        if (!data) throw new Error(`Nothing was fed to the input "${name}".`);
        tensors[name] = new ort.Tensor(
          dtype,
          data,
          shape.map((dim) => sizeOf(dim, sizes)),
        );
      }
      const results = Object.entries(await session.run(tensors));
      return Object.fromEntries(results.map(([name, { data }]) => [name, data])) as Results<G>;
    },
    release: () => {
      if (process.env.PROF) session.endProfiling();
      return session.release();
    },
  };
}

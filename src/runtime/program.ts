import type { InferenceSession } from "onnxruntime-web";
import type { Weights } from "../graph/int8.ts";
import { toOnnx } from "../graph/onnx.ts";
import { encodeApart, type OnnxGraph } from "../graph/onnx-file.ts";
import { type DType, type Sizes, sizeOf, type Tensor } from "../graph/tensor.ts";
import { backend, defaultThreads } from "./backend.ts";
import { type Device, deviceMissing } from "./device.ts";

export interface RuntimeOptions {
  /** Threads for the arithmetic. Default: one a core, up to 8. */
  readonly threads?: number | undefined;
  /** Where the arithmetic runs. Default: `cpu`. */
  readonly device?: Device | undefined;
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

async function openSession(graph: OnnxGraph, options: RuntimeOptions): Promise<InferenceSession> {
  const { name, ort } = await backend();
  const threads = options.threads ?? defaultThreads();
  if (name === "wasm") ort.env.wasm.numThreads = threads;
  const { device = "cpu" } = options;
  const { model, externalData } = encodeApart(graph);
  return ort.InferenceSession.create(model, {
    externalData,
    ...(device === "cpu" ? {} : { executionProviders: [device] }),
    intraOpNumThreads: threads,
    logSeverityLevel: 3,
    // Shapes differ from run to run, so a memory plan would be made for each and never used again.
    enableMemPattern: false,
    // Otherwise idle threads spin on, and take the cores from the next program and from JavaScript.
    extra: { session: { force_spinning_stop: "1" } },
  }).catch((error: unknown) => {
    throw device === "cpu" ? error : deviceMissing(device, error);
  });
}

const BREATH_MS = 50;
let breathedAt = 0;

/** WebAssembly's runs never reach the event loop by themselves, and a cancellation can come only from there. */
async function breathe(): Promise<void> {
  if (performance.now() - breathedAt < BREATH_MS) return;
  await new Promise((resolve) => setTimeout(resolve));
  breathedAt = performance.now();
}

let lastRun: Promise<unknown> = Promise.resolve();

/** The WebAssembly build allows one run at a time. */
function inTurn<T>(run: () => Promise<T>): Promise<T> {
  const result = lastRun.then(run);
  lastRun = result.then(
    () => undefined,
    () => undefined,
  );
  return result;
}

export async function compile<G extends Graph>(
  outputs: G,
  stored: Weights,
  options: RuntimeOptions = {},
): Promise<Program<G>> {
  const graph = toOnnx(outputs, stored);
  const { inputs } = graph;
  const { name: build, ort } = await backend();
  const session = await openSession(graph, options);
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
      if (build === "wasm") await breathe();
      const results = Object.entries(await inTurn(() => session.run(tensors)));
      return Object.fromEntries(results.map(([name, { data }]) => [name, data])) as Results<G>;
    },
    release: () => inTurn(() => session.release()),
  };
}

import { add, input, logSoftmax, pick, scale, sum, topIds } from "../graph/ops.ts";
import { compile, type Feeds, type RuntimeOptions } from "../runtime/program.ts";
import { decodingGraphs, named } from "./decoder-graphs.ts";
import type { AnyModel } from "./model.ts";

const listed = (prefix: string, count: number, results: Feeds) =>
  Array.from({ length: count }, (_, i) => results[`${prefix}${i}`] as Float32Array);

/** P: earlier positions. Q: how many best pieces, and how many wanted ones, each position gives. */
export type StepSizes = Readonly<Record<"B" | "S" | "T" | "P" | "Q", number>>;

/** The two programs of decoding: the encoder, and one step of the decoder over any number of positions. */
export async function compileDecoding(model: AnyModel, runtime: RuntimeOptions, live: Feeds) {
  const { context: encoded, logits, present, attention, recurrent } = decodingGraphs(model.config);
  // The runtime copies every output, so the choice of pieces is made inside the graph.
  const logProbs = logSoftmax(logits);
  const best = topIds(logProbs, "Q");
  const heads = attention.length * Number(attention[0]!.shape[1]);
  const outputs = {
    best,
    bestLogProbs: pick(logProbs, best),
    wantedLogProbs: pick(logProbs, input("wanted", "int32", ["T", "B", "Q"])),
    attention: scale(
      sum(
        attention.reduce((a, b) => add(a, b)),
        [1],
      ),
      1 / heads,
    ),
  };
  const stored = new Map([...model.weights].filter(([name]) => !(name in live)));
  const encoder = await compile(named("context", encoded), stored, runtime);
  const decoder = await compile({ ...outputs, ...named("present", present) }, stored, runtime);

  return {
    stateCount: present.length,
    recurrent,

    async encode(feeds: Feeds, sizes: { B: number; S: number }): Promise<Float32Array[]> {
      return listed("context", encoded.length, await encoder.run({ ...live, ...feeds }, sizes));
    },

    async step(context: readonly Float32Array[], past: readonly Float32Array[], feeds: Feeds, sizes: StepSizes) {
      const all = { ...live, ...feeds, ...named("context", context), ...named("past", past) };
      const results = await decoder.run(all, { ...sizes, K: sizes.P + sizes.T });
      return { ...results, present: listed("present", present.length, results) };
    },

    async release(): Promise<void> {
      await Promise.all([encoder.release(), decoder.release()]);
    },
  };
}

export type DecodingPrograms = Awaited<ReturnType<typeof compileDecoding>>;

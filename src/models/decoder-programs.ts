import { add, input, logSoftmax, pick, scale, sum, topIds } from "../graph/ops.ts";
import { compile, type Feeds, type RuntimeOptions } from "../runtime/program.ts";
import { sourceInputs, targetInputs } from "./feeds.ts";
import { type AnyModel, networkOf } from "./model.ts";
import { noDropout } from "./network.ts";

const named = <T>(prefix: string, items: readonly T[]) =>
  Object.fromEntries(items.map((item, i) => [`${prefix}${i}`, item]));

const listed = (prefix: string, count: number, results: Feeds) =>
  Array.from({ length: count }, (_, i) => results[`${prefix}${i}`] as Float32Array);

/** P: earlier positions. Q: how many best pieces, and how many wanted ones, each position gives. */
export type StepSizes = Readonly<Record<"B" | "S" | "T" | "P" | "Q", number>>;

/** The two programs of decoding: the encoder, and one step of the decoder over any number of positions. */
export async function compileDecoding(model: AnyModel, runtime: RuntimeOptions, live: Feeds) {
  const network = networkOf(model.config);
  const source = sourceInputs();
  const encoded = network.encode(source, noDropout);
  const context = encoded.map(({ shape }, i) => input(`context${i}`, "float32", shape));
  const past = network.stateShapes.map((shape, i) => input(`past${i}`, "float32", ["P", "B", ...shape]));
  const { logits, present, attention } = network.decode(
    context,
    source.mask,
    { ...targetInputs("K", "B"), past, parents: input("parents", "int32", ["T", "B"]) },
    noDropout,
  );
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
    stateCount: past.length,
    recurrent: network.recurrent ?? false,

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

import { input } from "../graph/ops.ts";
import { sourceInputs, targetInputs } from "./feeds.ts";
import { type ModelConfig, networkOf } from "./model.ts";
import { noDropout } from "./network.ts";

export const named = <T>(prefix: string, items: readonly T[]) =>
  Object.fromEntries(items.map((item, i) => [`${prefix}${i}`, item]));

/** A network cut in two: the encoder gives `context`, and a step of the decoder reads that and its own `past`. */
export function decodingGraphs(config: ModelConfig) {
  const network = networkOf(config);
  const source = sourceInputs();
  const context = network.encode(source, noDropout);
  const past = network.stateShapes.map((shape, i) => input(`past${i}`, "float32", ["P", "B", ...shape]));
  const decoded = network.decode(
    context.map(({ shape }, i) => input(`context${i}`, "float32", shape)),
    source.mask,
    { ...targetInputs("K", "B"), past, parents: input("parents", "int32", ["T", "B"]) },
    noDropout,
  );
  return { context, ...decoded, recurrent: network.recurrent ?? false };
}

import { type DType, dependencies, isOp, type Operations, type Tensor } from "./tensor.ts";

/** A copy of the graph in which `replace` has had its say on each `linear`; it returns `original` to leave one be. */
export function rewriteLinear(
  output: Tensor,
  replace: (args: Operations["linear"], original: Tensor) => Tensor,
): Tensor {
  const copies = new Map<unknown, Tensor<DType>>();
  for (const tensor of dependencies([output])) {
    const entries = Object.entries(tensor.args);
    const stale = entries.some(([, value]) => copies.has(value));
    const args = Object.fromEntries(entries.map(([name, value]) => [name, copies.get(value) ?? value]));
    const copy = stale ? ({ ...tensor, args } as Tensor<DType>) : tensor;
    const result = isOp(copy, "linear") ? replace(copy.args, { ...copy, dtype: "float32" }) : copy;
    if (result !== tensor) copies.set(tensor, result);
  }
  return { ...(copies.get(output) ?? output), dtype: "float32" };
}

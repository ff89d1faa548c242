import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { encodeOnnx } from "../../../dist/graph/onnx-file.js";

/** The simplest ONNX model of the same size: one product for each int8 matrix. It is loaded, and never run. */
export function writeBare({ weights }, folder) {
  const graph = { nodes: [], initializers: [], inputs: [], outputs: [] };
  for (const [name, { data, scales }] of weights) {
    if (!scales) continue;
    const [height, width] = [scales.length, data.length / scales.length];
    const [x, matrix, scale] = ["x", "matrix", "scales"].map((part) => `${name}.${part}`);
    graph.inputs.push({ name: x, dtype: "float32", shape: [1, width] });
    graph.initializers.push({ name: matrix, data, shape: [width, height] });
    graph.initializers.push({ name: scale, data: scales, shape: [height] });
    const type = "com.microsoft.DynamicQuantizeMatMul";
    graph.nodes.push({ type, inputs: [x, matrix, scale], outputs: [name], attributes: {} });
    graph.outputs.push({ name, dtype: "float32", shape: [1, height] });
  }
  writeFileSync(join(folder, "model.onnx"), encodeOnnx(graph));
}

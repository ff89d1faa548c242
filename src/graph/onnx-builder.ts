import type { Attribute, OnnxData, OnnxGraph } from "./onnx-file.ts";
import type { Dim, Shape } from "./tensor.ts";

/** Collects ONNX nodes. Values are referred to by name, and asking for the same node twice makes it once. */
export class OnnxBuilder {
  readonly graph: OnnxGraph = { nodes: [], initializers: [], inputs: [], outputs: [] };
  readonly #names = new Map<string, string>();

  #once(key: string, make: (name: string) => void): string {
    let name = this.#names.get(key);
    if (name === undefined) {
      name = `%${this.#names.size}`;
      this.#names.set(key, name);
      make(name);
    }
    return name;
  }

  /** Adds a node and names its output number `output`, the last that it has. */
  node(type: string, inputs: readonly string[], attributes: Record<string, Attribute> = {}, output = 0): string {
    return this.#once(JSON.stringify([type, inputs, attributes]), (name) => {
      const outputs = [...Array.from({ length: output }, (_, i) => `${name}.${i}`), name];
      this.graph.nodes.push({ type, inputs, outputs, attributes });
    });
  }

  /** `key` tells it from other constants; a small one can do without. */
  constant(data: OnnxData, shape: readonly number[], key = `${data.constructor.name}[${shape}]${data}`): string {
    return this.#once(key, (name) => this.graph.initializers.push({ name, data, shape }));
  }

  float(value: number): string {
    return this.constant(Float32Array.of(value), []);
  }

  integers(values: readonly number[]): string {
    return this.constant(BigInt64Array.from(values, BigInt), [values.length]);
  }

  /** A dimension's size, as a list of one. A named one is read from the shape of an input that has it. */
  size(dim: Dim): string {
    if (!Number.isNaN(Number(dim))) return this.integers([Number(dim)]);
    const factors = String(dim).split("*");
    if (factors.length > 1) return this.product(factors);
    const holder = this.graph.inputs.find(({ shape }) => shape.includes(dim));
    if (!holder) throw new Error(`No input has the dimension "${dim}".`);
    const start = holder.shape.indexOf(dim);
    return this.node("Shape", [holder.name], { start, end: start + 1 });
  }

  product(dims: Shape): string {
    return dims.map((dim) => this.size(dim)).reduce((a, b) => this.node("Mul", [a, b]));
  }

  shape(shape: Shape): string {
    if (shape.every((dim) => typeof dim === "number")) return this.integers(shape);
    return this.node(
      "Concat",
      shape.map((dim) => this.size(dim)),
      { axis: 0 },
    );
  }
}

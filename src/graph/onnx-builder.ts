import type { Attribute, OnnxData, OnnxGraph, OnnxNode, OnnxValue } from "./onnx-file.ts";
import type { Dim, Shape } from "./tensor.ts";

/** With those that the body of a loop reads from outside it. */
const inputsOf = ({ inputs, attributes }: OnnxNode): string[] => [
  ...inputs,
  ...Object.values(attributes).flatMap((value) =>
    typeof value === "object" && "graph" in value ? value.graph.nodes.flatMap(inputsOf) : [],
  ),
];

/** Collects ONNX nodes. Values are referred to by name, and asking for the same node twice makes it once. */
export class OnnxBuilder {
  readonly graph: OnnxGraph = { nodes: [], initializers: [], inputs: [], outputs: [] };
  readonly #names = new Map<string, string>();
  readonly #outer: OnnxBuilder | undefined;
  readonly #prefix: string;
  #bodies = 0;

  /** With `outer`, it builds the body of a loop, which may use the outer graph's values by name. */
  constructor(outer?: OnnxBuilder) {
    this.#outer = outer;
    this.#prefix = outer ? `${outer.#prefix}${outer.#bodies++}/` : "%";
  }

  #once(key: string, make: (name: string) => void): string {
    let name = this.#names.get(key);
    if (name === undefined) {
      name = `${this.#prefix}${this.#names.size}`;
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

  /** Adds an input, and names it. */
  input(shape: Shape): string {
    return this.#once(`input ${this.graph.inputs.length}`, (name) =>
      this.graph.inputs.push({ name, dtype: "float32", shape }),
    );
  }

  /** Adds a Scan with one state, and names its list of states. */
  scan(inputs: readonly string[], body: OnnxBuilder, attributes: Record<string, Attribute>): string {
    return this.#once(body.#prefix, (name) => {
      const outputs = [`${name}.final`, name];
      this.graph.nodes.push({
        type: "Scan",
        inputs,
        outputs,
        attributes: { ...attributes, body: { graph: body.graph } },
      });
    });
  }

  /** The graph that gives each `value` under its name, without the nodes that none of them needs. */
  finish(results: readonly (OnnxValue & { value: string })[]): OnnxGraph {
    const needed = new Set(results.map(({ value }) => value));
    const nodes: OnnxNode[] = [];
    for (const node of this.graph.nodes.toReversed()) {
      if (!node.outputs.some((name) => needed.has(name))) continue;
      for (const name of inputsOf(node)) needed.add(name);
      nodes.push(node);
    }
    nodes.reverse();
    for (const { name, value } of results) {
      nodes.push({ type: "Identity", inputs: [value], outputs: [name], attributes: {} });
    }
    return { ...this.graph, nodes, outputs: results.map(({ name, dtype, shape }) => ({ name, dtype, shape })) };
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
    const terms = String(dim).split("+");
    const known = terms.reduce((total, term) => total + Number(term), 0);
    if (!Number.isNaN(known)) return this.integers([known]);
    if (this.#outer) return this.#outer.size(dim);
    if (terms.length > 1) return terms.map((term) => this.size(term)).reduce((a, b) => this.node("Add", [a, b]));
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
    if (this.#outer) return this.#outer.shape(shape);
    return this.node(
      "Concat",
      shape.map((dim) => this.size(dim)),
      { axis: 0 },
    );
  }
}

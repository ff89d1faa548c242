import { PbfWriter } from "pbf";
import type { DType, Shape } from "./tensor.ts";

export type OnnxData = Float32Array | Int32Array | BigInt64Array | Int8Array | Uint8Array;
/** A plain number is an integer attribute. */
export type Attribute = number | readonly number[] | string | { float: number } | { graph: OnnxGraph };

export interface OnnxNode {
  /** An operator's name, after `com.microsoft.` if it is one of ONNX Runtime's own. */
  readonly type: string;
  readonly inputs: readonly string[];
  readonly outputs: readonly string[];
  readonly attributes: Readonly<Record<string, Attribute>>;
}
export type OnnxValue = { name: string; dtype: DType; shape: Shape };
/** With `file`, the data is left out of the model, which names that file in its place. */
export type OnnxInitializer = { name: string; data: OnnxData; shape: readonly number[]; file?: string };
export interface OnnxGraph {
  readonly nodes: OnnxNode[];
  readonly initializers: OnnxInitializer[];
  readonly inputs: OnnxValue[];
  readonly outputs: OnnxValue[];
}

export const ELEMENT_TYPE = { float32: 1, uint8: 2, int8: 3, int32: 6, int64: 7 } as const;
const IR_VERSION = 10;
const OPSETS = { "": 21, "com.microsoft": 1 };

function elementType(data: OnnxData): number {
  if (data instanceof Float32Array) return ELEMENT_TYPE.float32;
  if (data instanceof Int32Array) return ELEMENT_TYPE.int32;
  if (data instanceof BigInt64Array) return ELEMENT_TYPE.int64;
  return data instanceof Int8Array ? ELEMENT_TYPE.int8 : ELEMENT_TYPE.uint8;
}

// The field numbers below are those of onnx.proto.

function writeAttribute([name, value]: [string, Attribute], pbf: PbfWriter): void {
  pbf.writeStringField(1, name);
  if (typeof value === "number") {
    pbf.writeVarintField(3, value);
    pbf.writeVarintField(20, 2);
  } else if (typeof value === "string") {
    pbf.writeStringField(4, value);
    pbf.writeVarintField(20, 3);
  } else if ("float" in value) {
    pbf.writeFloatField(2, value.float);
    pbf.writeVarintField(20, 1);
  } else if ("graph" in value) {
    pbf.writeMessage(6, writeGraph, value.graph);
    pbf.writeVarintField(20, 5);
  } else {
    for (const item of value) pbf.writeVarintField(8, item);
    pbf.writeVarintField(20, 7);
  }
}

function writeNode({ type, inputs, outputs, attributes }: OnnxNode, pbf: PbfWriter): void {
  const dot = type.lastIndexOf(".");
  for (const name of inputs) pbf.writeStringField(1, name);
  for (const name of outputs) pbf.writeStringField(2, name);
  pbf.writeStringField(4, type.slice(dot + 1));
  for (const attribute of Object.entries(attributes)) pbf.writeMessage(5, writeAttribute, attribute);
  if (dot > 0) pbf.writeStringField(7, type.slice(0, dot));
}

const bytesOf = ({ buffer, byteOffset, byteLength }: OnnxData) => new Uint8Array(buffer, byteOffset, byteLength);

function writeEntry([key, value]: [string, string], pbf: PbfWriter): void {
  pbf.writeStringField(1, key);
  pbf.writeStringField(2, value);
}

function writeInitializer({ name, data, shape, file }: OnnxInitializer, pbf: PbfWriter): void {
  for (const size of shape) pbf.writeVarintField(1, size);
  pbf.writeVarintField(2, elementType(data));
  pbf.writeStringField(8, name);
  if (file === undefined) pbf.writeBytesField(9, bytesOf(data));
  else {
    pbf.writeMessage(13, writeEntry, ["location", file]);
    pbf.writeVarintField(14, 1);
  }
}

function writeValue({ name, dtype, shape }: OnnxValue, pbf: PbfWriter): void {
  const writeDim = (dim: Shape[number]) =>
    typeof dim === "number" ? pbf.writeVarintField(1, dim) : pbf.writeStringField(2, dim);
  const writeShape = () => {
    for (const dim of shape) pbf.writeMessage(1, writeDim, dim);
  };
  const writeTensorType = () => {
    pbf.writeVarintField(1, ELEMENT_TYPE[dtype]);
    pbf.writeMessage(2, writeShape, null);
  };
  pbf.writeStringField(1, name);
  pbf.writeMessage(2, () => pbf.writeMessage(1, writeTensorType, null), null);
}

function writeGraph(graph: OnnxGraph, pbf: PbfWriter): void {
  for (const node of graph.nodes) pbf.writeMessage(1, writeNode, node);
  pbf.writeStringField(2, "parakeep");
  for (const initializer of graph.initializers) pbf.writeMessage(5, writeInitializer, initializer);
  for (const value of graph.inputs) pbf.writeMessage(11, writeValue, value);
  for (const value of graph.outputs) pbf.writeMessage(12, writeValue, value);
}

function writeOpset([domain, version]: [string, number], pbf: PbfWriter): void {
  pbf.writeStringField(1, domain);
  pbf.writeVarintField(2, version);
}

export function encodeOnnx(graph: OnnxGraph): Uint8Array {
  // Room for everything from the start: growing would copy the weights again and again.
  const weightBytes = graph.initializers.reduce(
    (total, { data, file }) => total + (file ? 0 : data.byteLength) + 256,
    0,
  );
  const pbf = new PbfWriter(new Uint8Array(weightBytes + 256 * graph.nodes.length + 4096));
  pbf.writeVarintField(1, IR_VERSION);
  pbf.writeStringField(2, "parakeep");
  for (const opset of Object.entries(OPSETS)) pbf.writeMessage(8, writeOpset, opset);
  pbf.writeMessage(7, writeGraph, graph);
  return pbf.finish();
}

/** The runtime reads smaller constants, such as shapes, while it checks the graph, so they must be in it. */
const LARGE_BYTES = 16_384;

/** The model without its large weights, and those as views, which spares two copies of them. */
export function encodeApart(graph: OnnxGraph) {
  const initializers = graph.initializers.map((one, i) =>
    one.data.byteLength < LARGE_BYTES ? one : { ...one, file: `weights${i}` },
  );
  const externalData = initializers.flatMap(({ file, data }) => (file ? [{ path: file, data: bytesOf(data) }] : []));
  return { model: encodeOnnx({ ...graph, initializers }), externalData };
}

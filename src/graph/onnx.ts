import { type Int8Matrix, toFloat, transposed, type Weights } from "./int8.ts";
import { OnnxBuilder } from "./onnx-builder.ts";
import { ELEMENT_TYPE, type OnnxGraph } from "./onnx-file.ts";
import { input, transpose } from "./ops.ts";
import { type DType, dependencies, isOp, type Op, type Operations, type Shape, type Tensor } from "./tensor.ts";

interface Context {
  readonly onnx: OnnxBuilder;
  readonly stored: Weights;
  /** The ONNX name of a tensor. */
  of(tensor: Tensor<DType>): string;
}
type Rule<K extends Op> = (args: Operations[K], context: Context, shape: Shape) => string;

const unary =
  (type: string, attributes = {}) =>
  ({ x }: { x: Tensor }, { onnx, of }: Context) =>
    onnx.node(type, [of(x)], attributes);

const binary =
  (type: string) =>
  ({ a, b }: Operations["add"], { onnx, of }: Context) =>
    onnx.node(type, [of(a), of(b)]);

/** The names of the bytes and scales of a weight that is stored in int8, or of its transpose. */
function int8Of(tensor: Tensor<DType>, { onnx, stored }: Context): Record<keyof Int8Matrix, string> | undefined {
  const weight = isOp(tensor, "transpose") ? tensor.args.x : tensor;
  if (!isOp(weight, "weight")) return undefined;
  const values = stored.get(weight.args.name);
  if (!values || values instanceof Float32Array) return undefined;
  const { data, scales } = weight === tensor ? values : transposed(values);
  const key = `${tensor.op} ${weight.args.name}`;
  return {
    data: onnx.constant(data, tensor.shape.map(Number), `bytes of ${key}`),
    scales: onnx.constant(scales, [scales.length], `scales of ${key}`),
  };
}

/** Int8 results, each row of which is still to be multiplied by its `range`. */
type Product = { readonly unscaled: string; readonly range: string };

/** Bytes that stand for a row's values divided by its `range`, which is its largest. */
type Bytes = { readonly bytes: string; readonly step: string; readonly zero: string; readonly range: string };

/**
 * Each row is scaled by its own largest element, so that its result does not depend on the other rows. A row of zeros
 * gets arbitrary bytes, which its range of 0 cancels.
 */
function bytesOf(x: Tensor, context: Context): Bytes {
  const { onnx, of } = context;
  const largestOf = (values: string) => onnx.node("ReduceMax", [values, onnx.integers([-1])]);
  function rounded(values: string, range: string, least: number): Bytes {
    const [step, zero] = [onnx.float(1 / (255 - least)), onnx.constant(Uint8Array.of(least), [])];
    return { bytes: onnx.node("QuantizeLinear", [onnx.node("Div", [values, range]), step, zero]), step, zero, range };
  }
  const before = isOp(x, "relu") && isOp(x.args.x, "linear") && int8Product(x.args.x.args, context);
  if (!before) return rounded(of(x), largestOf(onnx.node("Abs", [of(x)])), 128);
  // Rounding to unsigned bytes is a ReLU already, and a ReLU lets the scale of the product before it pass through.
  const positive = rounded(before.unscaled, onnx.node("Relu", [largestOf(before.unscaled)]), 0);
  return { ...positive, range: onnx.node("Mul", [positive.range, before.range]) };
}

function int8Product({ x, matrix }: Operations["linear"], context: Context): Product | undefined {
  const { onnx } = context;
  const int8 = int8Of(matrix, context);
  if (!int8) return undefined;
  const { bytes, step, zero, range } = bytesOf(x, context);
  const operands = [bytes, onnx.node("Transpose", [int8.data], { perm: [1, 0] }), step, int8.scales, zero];
  return { unscaled: onnx.node("com.microsoft.MatMulIntegerToFloat", operands), range };
}

/** ONNX drops the axis that it scans along, and steps expect it, so each position gets an axis of 1. */
const scanRule: Rule<"scan"> = ({ step, xs, start, shared, backwards }, { onnx, stored, of }) => {
  const body = new OnnxBuilder(onnx);
  const [state, ...slices] = [start, ...xs].map(({ shape }) =>
    input(body.input(shape.with(0, 1)), "float32", shape.with(0, 1)),
  );
  // Weights stay weights, so that their products can run in int8.
  const outer = shared.map((tensor) => (tensor.op === "weight" ? tensor : input(of(tensor), "float32", tensor.shape)));
  const next = contextOf(body, stored).of(step(slices, state!, outer));
  for (const name of [`${next}.state`, `${next}.listed`]) {
    body.graph.nodes.push({ type: "Identity", inputs: [next], outputs: [name], attributes: {} });
    body.graph.outputs.push({ name, dtype: "float32", shape: start.shape });
  }
  const axis = onnx.integers([1]);
  const states = onnx.scan([of(start), ...xs.map((x) => onnx.node("Unsqueeze", [of(x), axis]))], body, {
    num_scan_inputs: xs.length,
    scan_input_directions: xs.map(() => Number(backwards)),
    scan_output_directions: [Number(backwards)],
  });
  return onnx.node("Squeeze", [states, axis]);
};

const rules: { [K in Op]: Rule<K> } = {
  input: ({ name }) => name,
  weight: ({ name }, { onnx, stored }, shape) => {
    const values = stored.get(name);
    if (!values) return name;
    return onnx.constant(values instanceof Float32Array ? values : toFloat(values), shape.map(Number), `float ${name}`);
  },
  constant: ({ data }, { onnx }, shape) => onnx.constant(data, shape.map(Number)),
  window: ({ pool, starts, index }, { onnx, of }, shape) => {
    const start = onnx.node("Gather", [
      onnx.node("Cast", [of(starts)], { to: ELEMENT_TYPE.int64 }),
      onnx.integers([index]),
    ]);
    const run = onnx.node("Slice", [of(pool), start, onnx.node("Add", [start, onnx.product(shape)])]);
    return onnx.node("Reshape", [run, onnx.shape(shape)]);
  },
  add: binary("Add"),
  sub: binary("Sub"),
  mul: binary("Mul"),
  div: binary("Div"),
  cast: ({ x, to }, { onnx, of }) => onnx.node("Cast", [of(x)], { to: ELEMENT_TYPE[to] }),
  detach: ({ x }, { of }) => of(x),
  exp: unary("Exp"),
  log: unary("Log"),
  sigmoid: unary("Sigmoid"),
  tanh: unary("Tanh"),
  rsqrt: ({ x }, { onnx, of }) => onnx.node("Reciprocal", [onnx.node("Sqrt", [of(x)])]),
  relu: unary("Relu"),
  sign: unary("Sign"),
  gelu: unary("com.microsoft.FastGelu"),
  softmax: unary("Softmax"),
  logSoftmax: unary("LogSoftmax"),
  rmsNorm: ({ x, gain, epsilon }, { onnx, of }) =>
    onnx.node("SimplifiedLayerNormalization", [of(x), of(gain)], { axis: -1, epsilon: { float: epsilon } }),
  layerNorm: ({ x, gain, bias, epsilon }, { onnx, of }) =>
    onnx.node("LayerNormalization", [of(x), of(gain), of(bias)], { axis: -1, epsilon: { float: epsilon } }),
  linear: ({ x, matrix }, context) => {
    const { onnx, of } = context;
    const product = int8Product({ x, matrix }, context);
    if (product) return onnx.node("Mul", [product.unscaled, product.range]);
    return onnx.node("MatMul", [of(x), of(transpose(matrix, [1, 0]))]);
  },
  matmul: binary("MatMul"),
  transpose: ({ x, order }, { onnx, of }) => onnx.node("Transpose", [of(x)], { perm: order }),
  reshape: ({ x }, { onnx, of }, shape) => onnx.node("Reshape", [of(x), onnx.shape(shape)], { allowzero: 1 }),
  expand: ({ x }, { onnx, of }, shape) => onnx.node("Expand", [of(x), onnx.shape(shape)]),
  sum: ({ x, axes }, { onnx, of }) => onnx.node("ReduceSum", [of(x), onnx.integers(axes)]),
  concat: ({ a, b, axis }, { onnx, of }) => onnx.node("Concat", [of(a), of(b)], { axis }),
  slice: ({ x, start, axis }, { onnx, of }, shape) =>
    onnx.node("Slice", [of(x), onnx.size(start), onnx.size(`${start}+${shape.at(axis)}`), onnx.integers([axis])]),
  scan: scanRule,
  gather: ({ table, ids }, context) => {
    const { onnx, of } = context;
    const int8 = int8Of(table, context);
    if (!int8) return onnx.node("Gather", [of(table), of(ids)]);
    const bytes = onnx.node("Cast", [onnx.node("Gather", [int8.data, of(ids)])], { to: ELEMENT_TYPE.float32 });
    const scales = onnx.node("Unsqueeze", [onnx.node("Gather", [int8.scales, of(ids)]), onnx.integers([-1])]);
    return onnx.node("Mul", [bytes, scales]);
  },
  pick: ({ x, ids }, { onnx, of }) => onnx.node("GatherElements", [of(x), of(ids)], { axis: -1 }),
  scatter: ({ x, ids, axis }, { onnx, of }, shape) => {
    const zeros = onnx.node("ConstantOfShape", [onnx.shape(shape)]);
    return onnx.node("ScatterElements", [zeros, of(ids), of(x)], { axis, reduction: "add" });
  },
  topIds: ({ x }, { onnx, of }, shape) =>
    onnx.node("Cast", [onnx.node("TopK", [of(x), onnx.size(shape.at(-1)!)], {}, 1)], { to: ELEMENT_TYPE.int32 }),
};

const lower = <K extends Op>({ op, args, shape }: Tensor<DType, K>, context: Context) =>
  rules[op](args, context, shape);

function contextOf(onnx: OnnxBuilder, stored: Weights): Context {
  const names = new Map<Tensor<DType>, string>();
  const context: Context = {
    onnx,
    stored,
    of(tensor) {
      if (!names.has(tensor)) names.set(tensor, lower(tensor, context));
      return names.get(tensor)!;
    },
  };
  return context;
}

/** The ONNX graph that computes the named outputs. Weights in `stored` become part of it; others become inputs. */
export function toOnnx(outputs: Readonly<Record<string, Tensor<DType>>>, stored: Weights): OnnxGraph {
  const onnx = new OnnxBuilder();
  const context = contextOf(onnx, stored);
  const order = dependencies(Object.values(outputs));
  for (const tensor of order) {
    if (isOp(tensor, "input") || (isOp(tensor, "weight") && !stored.has(tensor.args.name))) {
      onnx.graph.inputs.push({ name: tensor.args.name, dtype: tensor.dtype, shape: tensor.shape });
    }
  }
  // In order, so that `of` never recurses far. Weights and their transposes wait to be asked for, since most take
  // the int8 form instead.
  for (const tensor of order) if (tensor.op !== "weight" && tensor.op !== "transpose") context.of(tensor);
  return onnx.finish(
    Object.entries(outputs).map(([name, tensor]) => {
      return { name, dtype: tensor.dtype, shape: tensor.shape, value: context.of(tensor) };
    }),
  );
}

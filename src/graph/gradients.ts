import {
  add,
  exp,
  expand,
  linear,
  matmul,
  mul,
  reshape,
  rows,
  rsqrt,
  scalar,
  scale,
  scatter,
  sign,
  slice,
  sub,
  sum,
  tanh,
  transpose,
} from "./ops.ts";
import { type DType, dependencies, type Op, type Operations, operandsOf, type Shape, type Tensor } from "./tensor.ts";

/** From dy, the gradient of y, to the gradient of each argument that has one. */
type Rule<K extends Op> = (args: Operations[K], dy: Tensor, y: Tensor) => { [Name in keyof Operations[K]]?: Tensor };

const isFloat = (x: Tensor<DType>): x is Tensor => x.dtype === "float32";

function float(x: Tensor<DType>): Tensor {
  if (!isFloat(x)) throw new Error("Integers have no gradient.");
  return x;
}

/** Undoes broadcasting: sums over the axes that `shape` lacks or has with size 1. */
function shrink(dy: Tensor, shape: Shape): Tensor {
  const rank = dy.shape.length;
  const axes = dy.shape.flatMap((dim, axis) => (dim !== (shape.at(axis - rank) ?? 1) ? [axis] : []));
  return reshape(sum(dy, axes), shape);
}

function flip(x: Tensor): Tensor {
  const order = x.shape.map((_, axis) => axis);
  return transpose(x, order.with(-1, order.length - 2).with(-2, order.length - 1));
}

const mean = (x: Tensor): Tensor => scale(sum(x, [-1]), 1 / Number(x.shape.at(-1)));

const constant = () => ({});

function backwardOnly(): never {
  throw new Error("This operation serves the backward pass only: second derivatives are not supported.");
}

const GELU_SLOPE = Math.sqrt(2 / Math.PI);
const GELU_CUBIC = 0.044715;

const rules: { [K in Op]: Rule<K> } = {
  input: constant,
  weight: constant,
  constant,
  window: constant,
  sign: constant,
  topIds: constant,
  slice: backwardOnly,
  scatter: backwardOnly,
  add: ({ a, b }, dy) => ({ a: shrink(dy, a.shape), b: shrink(dy, b.shape) }),
  sub: ({ a, b }, dy) => ({ a: shrink(dy, a.shape), b: scale(shrink(dy, b.shape), -1) }),
  mul: ({ a, b }, dy) => ({ a: shrink(mul(dy, float(b)), a.shape), b: shrink(mul(dy, float(a)), b.shape) }),
  exp: (_, dy, y) => ({ x: mul(dy, y) }),
  tanh: (_, dy, y) => ({ x: mul(dy, sub(scalar(1), mul(y, y))) }),
  rsqrt: (_, dy, y) => ({ x: mul(dy, scale(mul(y, mul(y, y)), -0.5)) }),
  relu: (_, dy, y) => ({ x: mul(dy, sign(y)) }),
  // y = x p, where p = (1 + t) / 2 and t = tanh(u), so y' = p + y (1 - t) u'.
  gelu: ({ x }, dy, y) => {
    const square = mul(x, x);
    const t = tanh(mul(x, add(scale(square, GELU_SLOPE * GELU_CUBIC), scalar(GELU_SLOPE))));
    const du = add(scale(square, 3 * GELU_SLOPE * GELU_CUBIC), scalar(GELU_SLOPE));
    // p = 1 - (1 - t) / 2, which saves a pass over the tensor.
    return { x: mul(dy, add(mul(sub(scalar(1), t), sub(mul(y, du), scalar(0.5))), scalar(1))) };
  },
  softmax: (_, dy, y) => ({ x: mul(y, sub(dy, sum(mul(dy, y), [-1]))) }),
  logSoftmax: (_, dy, y) => ({ x: sub(dy, mul(exp(y), sum(dy, [-1]))) }),
  // y = n gain, where n = x r and r = 1 / rms(x), so dx = r (dn - n mean(dn n)).
  rmsNorm: ({ x, gain, epsilon }, dy) => {
    const r = rsqrt(add(mean(mul(x, x)), scalar(epsilon)));
    const n = mul(x, r);
    const dn = mul(dy, gain);
    return { x: mul(r, sub(dn, mul(n, mean(mul(dn, n))))), gain: shrink(mul(dy, n), gain.shape) };
  },
  linear: ({ x, matrix }, dy) => ({ x: linear(dy, flip(matrix)), matrix: matmul(flip(rows(dy)), rows(x)) }),
  matmul: ({ a, b }, dy) => ({ a: shrink(matmul(dy, flip(b)), a.shape), b: shrink(matmul(flip(a), dy), b.shape) }),
  transpose: ({ order }, dy) => ({
    x: transpose(
      dy,
      order.map((_, axis) => order.indexOf(axis)),
    ),
  }),
  reshape: ({ x }, dy) => ({ x: reshape(dy, x.shape) }),
  expand: ({ x }, dy) => ({ x: shrink(dy, x.shape) }),
  sum: ({ x }, dy) => ({ x: expand(dy, x.shape) }),
  concat: ({ a, b }, dy) => ({ a: slice(dy, 0, a.shape[0]!), b: slice(dy, a.shape[0]!, b.shape[0]!) }),
  gather: ({ table, ids }, dy) => {
    const flat = rows(dy);
    return { table: scatter(flat, expand(reshape(ids, [flat.shape[0]!, 1]), flat.shape), 0, table.shape) };
  },
  pick: ({ x, ids }, dy) => ({ x: scatter(dy, ids, -1, x.shape) }),
};

function backward<K extends Op>(y: Tensor<"float32", K>, dy: Tensor): [Tensor<DType>, Tensor][] {
  const args: Record<string, unknown> = y.args;
  const byName: Record<string, Tensor | undefined> = rules[y.op](y.args, dy, y);
  return Object.entries(byName).map(([name, gradient]) => [args[name] as Tensor<DType>, gradient!]);
}

/** Reverse-mode differentiation: the gradient of the sum of `loss` with respect to each parameter, as more graph. */
export function gradients(loss: Tensor, parameters: readonly Tensor[]): Tensor[] {
  const order = dependencies([loss]);
  const active = new Set<Tensor<DType>>(parameters);
  for (const y of order) if (operandsOf(y).some((operand) => active.has(operand))) active.add(y);

  const totals = new Map<Tensor<DType>, Tensor>([[loss, expand(scalar(1), loss.shape)]]);
  for (const y of order.toReversed()) {
    const dy = totals.get(y);
    if (!dy) continue;
    for (const [x, dx] of backward(float(y), dy)) {
      if (!active.has(x)) continue;
      const earlier = totals.get(x);
      totals.set(x, earlier ? add(earlier, dx) : dx);
    }
  }
  return parameters.map((parameter) => totals.get(parameter) ?? expand(scalar(0), parameter.shape));
}

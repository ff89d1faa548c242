import {
  add,
  concat,
  detach,
  div,
  exp,
  expand,
  linear,
  matmul,
  mul,
  pick,
  reshape,
  rows,
  rsqrt,
  scalar,
  scale,
  scan,
  scatter,
  shifted,
  sign,
  slice,
  sub,
  sum,
  tanh,
  transpose,
  zeros,
} from "./ops.ts";
import { type DType, dependencies, type Op, type Operations, operandsOf, type Shape, type Tensor } from "./tensor.ts";

/** From dy, the gradient of y, to the gradient of each argument that has one. */
type Rule<K extends Op> = (
  args: Operations[K],
  dy: Tensor,
  y: Tensor,
) => { [Name in keyof Operations[K]]?: Tensor | Tensor[] };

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

/**
 * Backpropagation through time. A scan the other way carries the state's gradient alone. With that known, the rest is
 * one step over all positions at once, so each matrix's gradient is one large product.
 */
const throughTime: Rule<"scan"> = ({ step, xs, start, shared, backwards }, dy, y) => {
  const { before } = shifted(y, start, backwards);
  const nothing = zeros(start.shape);
  const carried = scan({
    step([state, dState, ...xs], later, shared) {
      const leaf = detach(state!);
      return gradients(step(xs, leaf, shared), [leaf], add(dState!, later))[0]!;
    },
    xs: [before, dy, ...xs],
    start: nothing,
    shared,
    backwards: !backwards,
  });
  const { before: later, final } = shifted(carried, nothing, !backwards);
  const [xLeaves, sharedLeaves] = [xs.map(detach), shared.map(detach)];
  const all = gradients(step(xLeaves, before, sharedLeaves), [...xLeaves, ...sharedLeaves], add(dy, later));
  return { xs: all.slice(0, xs.length), start: final, shared: all.slice(xs.length) };
};

const GELU_SLOPE = Math.sqrt(2 / Math.PI);
const GELU_CUBIC = 0.044715;

const rules: { [K in Op]: Rule<K> } = {
  input: constant,
  weight: constant,
  constant,
  window: constant,
  sign: constant,
  topIds: constant,
  cast: constant,
  detach: constant,
  scan: throughTime,
  add: ({ a, b }, dy) => ({ a: shrink(dy, a.shape), b: shrink(dy, b.shape) }),
  sub: ({ a, b }, dy) => ({ a: shrink(dy, a.shape), b: scale(shrink(dy, b.shape), -1) }),
  mul: ({ a, b }, dy) => ({ a: shrink(mul(dy, float(b)), a.shape), b: shrink(mul(dy, float(a)), b.shape) }),
  div: ({ a, b }, dy, y) => ({ a: shrink(div(dy, b), a.shape), b: scale(shrink(mul(div(dy, b), y), b.shape), -1) }),
  exp: (_, dy, y) => ({ x: mul(dy, y) }),
  log: ({ x }, dy) => ({ x: div(dy, x) }),
  sigmoid: (_, dy, y) => ({ x: mul(dy, mul(y, sub(scalar(1), y))) }),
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
  // The same for x less its mean, which takes mean(dn) from dn.
  layerNorm: ({ x, gain, bias, epsilon }, dy) => {
    const centred = sub(x, mean(x));
    const r = rsqrt(add(mean(mul(centred, centred)), scalar(epsilon)));
    const n = mul(centred, r);
    const dn = mul(dy, gain);
    return {
      x: mul(r, sub(sub(dn, mean(dn)), mul(n, mean(mul(dn, n))))),
      gain: shrink(mul(dy, n), gain.shape),
      bias: shrink(dy, bias.shape),
    };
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
  concat: ({ a, b, axis }, dy) => {
    const [first, second] = [a.shape.at(axis)!, b.shape.at(axis)!];
    return { a: slice(dy, axis, 0, first), b: slice(dy, axis, first, second) };
  },
  slice: ({ x, start, axis }, dy) => {
    const head = start === 0 ? dy : concat(zeros(x.shape.with(axis, start)), dy, axis);
    const [done, length] = [head.shape.at(axis)!, x.shape.at(axis)!];
    if (typeof done === "number" && typeof length === "number")
      return { x: done === length ? head : concat(head, zeros(x.shape.with(axis, length - done)), axis) };
    // A difference of named sizes has no name, so this pads too far and cuts back.
    return { x: slice(concat(head, zeros(x.shape), axis), axis, 0, length) };
  },
  gather: ({ table, ids }, dy) => {
    const flat = rows(dy);
    return { table: scatter(flat, expand(reshape(ids, [flat.shape[0]!, 1]), flat.shape), 0, table.shape) };
  },
  pick: ({ x, ids }, dy) => ({ x: scatter(dy, ids, -1, x.shape) }),
  scatter: ({ ids, axis }, dy) => {
    if (axis !== -1) throw new Error("This scatter serves the backward pass: second derivatives are not supported.");
    return { x: pick(dy, ids) };
  },
};

function backward<K extends Op>(y: Tensor<"float32", K>, dy: Tensor): [Tensor<DType>, Tensor][] {
  const args: Record<string, unknown> = y.args;
  const byName: Record<string, Tensor | Tensor[] | undefined> = rules[y.op](y.args, dy, y);
  return Object.entries(byName).flatMap(([name, gradient]) => {
    const operands = [args[name]].flat() as Tensor<DType>[];
    return [gradient!].flat().map((dx, i): [Tensor<DType>, Tensor] => [operands[i]!, dx]);
  });
}

/** Reverse-mode differentiation: the gradient of the sum of `loss` times `factors` for each parameter, as more graph. */
export function gradients(
  loss: Tensor,
  parameters: readonly Tensor[],
  factors = expand(scalar(1), loss.shape),
): Tensor[] {
  const order = dependencies([loss]);
  const active = new Set<Tensor<DType>>(parameters);
  for (const y of order) if (operandsOf(y).some((operand) => active.has(operand))) active.add(y);

  const totals = new Map<Tensor<DType>, Tensor>([[loss, factors]]);
  for (const y of order.toReversed()) {
    const dy = totals.get(y);
    if (!dy) continue;
    for (const [x, dx] of backward(float(y), dy)) {
      if (!active.has(x)) continue;
      const earlier = totals.get(x);
      totals.set(x, earlier ? add(earlier, dx) : dx);
    }
  }
  return parameters.map((parameter) => totals.get(parameter) ?? zeros(parameter.shape));
}

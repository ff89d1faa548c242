import {
  type Dim,
  type DType,
  type Ids,
  isOp,
  type Op,
  type Operations,
  type Shape,
  type Tensor,
  type Weight,
} from "./tensor.ts";

const node = <K extends Op>(op: K, args: Operations[K], shape: Shape): Tensor => ({
  op,
  args,
  dtype: "float32",
  shape,
});

function check(condition: boolean, op: Op, ...shapes: Shape[]): void {
  if (!condition) throw new Error(`${op} cannot take the shapes ${shapes.map((shape) => `[${shape}]`).join(" and ")}.`);
}

function broadcast(op: Op, a: Shape, b: Shape): Shape {
  const rank = Math.max(a.length, b.length);
  return Array.from({ length: rank }, (_, axis) => {
    const [left, right] = [a.at(axis - rank) ?? 1, b.at(axis - rank) ?? 1];
    check(left === right || left === 1 || right === 1, op, a, b);
    return left === 1 ? right : left;
  });
}

export const input = <T extends DType>(name: string, dtype: T, shape: Shape): Tensor<T> => ({
  op: "input",
  args: { name },
  dtype,
  shape,
});

/** A parameter. It is written into the ONNX file if its values are given there, and is an input otherwise. */
export const weight = (name: string, shape: readonly number[]): Weight => ({
  op: "weight",
  args: { name },
  dtype: "float32",
  shape,
});

export const scalar = (value: number): Tensor => node("constant", { data: Float32Array.of(value) }, []);

export const constantIds = (data: Int32Array): Ids => ({
  op: "constant",
  args: { data },
  dtype: "int32",
  shape: [data.length],
});

/** The run of a flat pool that begins at `starts[index]`, in the given shape. */
export const window = (pool: Tensor, starts: Ids, index: number, shape: Shape): Tensor =>
  node("window", { pool, starts, index }, shape);

const binary =
  (op: "add" | "sub" | "mul") =>
  <T extends DType>(a: Tensor<T>, b: Tensor<T>): Tensor<T> => ({
    op,
    args: { a, b },
    dtype: a.dtype,
    shape: broadcast(op, a.shape, b.shape),
  });
export const add = binary("add");
export const sub = binary("sub");
export const mul = binary("mul");
export const div = (a: Tensor, b: Tensor): Tensor => node("div", { a, b }, broadcast("div", a.shape, b.shape));
export const scale = (x: Tensor, factor: number): Tensor => mul(x, scalar(factor));

export const cast = <T extends DType>(x: Tensor<DType>, to: T): Tensor<T> => ({
  op: "cast",
  args: { x, to },
  dtype: to,
  shape: x.shape,
});

/** The same values, through which no gradient passes. */
export const detach = (x: Tensor): Tensor => node("detach", { x }, x.shape);

export const exp = (x: Tensor): Tensor => node("exp", { x }, x.shape);
export const log = (x: Tensor): Tensor => node("log", { x }, x.shape);
export const sigmoid = (x: Tensor): Tensor => node("sigmoid", { x }, x.shape);
export const tanh = (x: Tensor): Tensor => node("tanh", { x }, x.shape);
export const rsqrt = (x: Tensor): Tensor => node("rsqrt", { x }, x.shape);
export const relu = (x: Tensor): Tensor => node("relu", { x }, x.shape);
export const sign = (x: Tensor): Tensor => node("sign", { x }, x.shape);
/** GELU in its tanh form. */
export const gelu = (x: Tensor): Tensor => node("gelu", { x }, x.shape);

// These four work along the last axis.
export const softmax = (x: Tensor): Tensor => node("softmax", { x }, x.shape);
export const logSoftmax = (x: Tensor): Tensor => node("logSoftmax", { x }, x.shape);
export function rmsNorm(x: Tensor, gain: Tensor, epsilon: number): Tensor {
  check(gain.shape.length === 1 && gain.shape[0] === x.shape.at(-1), "rmsNorm", x.shape, gain.shape);
  return node("rmsNorm", { x, gain, epsilon }, x.shape);
}
export function layerNorm(x: Tensor, gain: Tensor, bias: Tensor, epsilon: number): Tensor {
  const width = `${x.shape.at(-1)}`;
  check(`${gain.shape}` === width && `${bias.shape}` === width, "layerNorm", x.shape, gain.shape, bias.shape);
  return node("layerNorm", { x, gain, bias, epsilon }, x.shape);
}

/** x Mᵀ, for x of [..., in] and M of [out, in]. It runs in int8 when M is stored so. */
export function linear(x: Tensor, matrix: Tensor): Tensor {
  check(matrix.shape.length === 2 && matrix.shape[1] === x.shape.at(-1), "linear", x.shape, matrix.shape);
  return node("linear", { x, matrix }, x.shape.with(-1, matrix.shape[0]!));
}

/** The product over the last two axes, broadcast over the others. */
export function matmul(a: Tensor, b: Tensor): Tensor {
  check(a.shape.length > 1 && a.shape.at(-1) === b.shape.at(-2), "matmul", a.shape, b.shape);
  const leading = broadcast("matmul", a.shape.slice(0, -2), b.shape.slice(0, -2));
  return node("matmul", { a, b }, [...leading, a.shape.at(-2)!, b.shape.at(-1)!]);
}

/** Axis i of the result is axis `order[i]` of x. */
export function transpose(x: Tensor, order: readonly number[]): Tensor {
  check(order.length === x.shape.length && order.every((_, axis) => order.includes(axis)), "transpose", x.shape, order);
  // The runtime folds one transpose into a product for free, but not two in a row.
  if (isOp(x, "transpose")) {
    const first = x.args;
    return transpose(
      first.x,
      order.map((axis) => first.order[axis]!),
    );
  }
  if (order.every((from, to) => from === to)) return x;
  return node(
    "transpose",
    { x, order },
    order.map((axis) => x.shape[axis]!),
  );
}

function product(shape: Shape): Dim {
  const factors = shape.flatMap((dim) => String(dim).split("*"));
  const names = factors.filter((factor) => Number.isNaN(Number(factor))).sort();
  const known = factors.reduce((total, factor) => total * (names.includes(factor) ? 1 : Number(factor)), 1);
  return names.length === 0 ? known : [...names, ...(known === 1 ? [] : [known])].join("*");
}

export function reshape<T extends DType>(x: Tensor<T>, shape: Shape): Tensor<T> {
  check(product(x.shape) === product(shape), "reshape", x.shape, shape);
  return `${x.shape}` === `${shape}` ? x : { op: "reshape", args: { x }, dtype: x.dtype, shape };
}

/** [..., n] as a matrix with n columns. */
export const rows = (x: Tensor): Tensor => reshape(x, [product(x.shape.slice(0, -1)), x.shape.at(-1)!]);

export function expand<T extends DType>(x: Tensor<T>, shape: Shape): Tensor<T> {
  check(`${broadcast("expand", x.shape, shape)}` === `${shape}`, "expand", x.shape, shape);
  return { op: "expand", args: { x }, dtype: x.dtype, shape };
}

/** Sums over the axes, which stay, with size 1. */
export function sum(x: Tensor, axes: readonly number[]): Tensor {
  const positive = axes.map((axis) => (axis < 0 ? axis + x.shape.length : axis));
  if (positive.length === 0) return x;
  return node(
    "sum",
    { x, axes: positive },
    x.shape.map((dim, axis) => (positive.includes(axis) ? 1 : dim)),
  );
}

export const zeros = (shape: Shape): Tensor => expand(scalar(0), shape);

/** a, then b, along an axis. Its size is their sum, unless `length` gives that a name. */
export function concat(a: Tensor, b: Tensor, axis: number, length?: Dim): Tensor {
  check(`${a.shape.with(axis, 1)}` === `${b.shape.with(axis, 1)}`, "concat", a.shape, b.shape);
  const [first, second] = [a.shape.at(axis)!, b.shape.at(axis)!];
  const total = typeof first === "number" && typeof second === "number" ? first + second : `${first}+${second}`;
  return node("concat", { a, b, axis }, a.shape.with(axis, length ?? total));
}

/** A stretch of an axis. */
export const slice = (x: Tensor, axis: number, start: Dim, length: Dim): Tensor =>
  node("slice", { x, start, axis }, x.shape.with(axis, length));

/** The state after each position of `xs`, which are of [positions, ...], from a `start` of [1, ...]. */
export function scan(args: Operations["scan"]): Tensor {
  const { xs, start } = args;
  const length = xs[0]!.shape[0]!;
  const fits = start.shape[0] === 1 && xs.every(({ shape }) => shape[0] === length);
  check(fits, "scan", start.shape, ...xs.map(({ shape }) => shape));
  return node("scan", args, start.shape.with(0, length));
}

/** Of a scan's states: the one that each position began with, and the one after the last. */
export function shifted(states: Tensor, start: Tensor, backwards: boolean): { before: Tensor; final: Tensor } {
  const length = states.shape[0]!;
  const all = backwards ? concat(states, start, 0) : concat(start, states, 0);
  return { before: slice(all, 0, backwards ? 1 : 0, length), final: slice(all, 0, backwards ? 0 : length, 1) };
}

/** The table's row for each id. A negative id counts from the end. */
export function gather(table: Tensor, ids: Ids): Tensor {
  check(table.shape.length === 2, "gather", table.shape, ids.shape);
  return node("gather", { table, ids }, [...ids.shape, table.shape[1]!]);
}

/** From each row of x, the elements that the same row of `ids` names. */
export function pick(x: Tensor, ids: Ids): Tensor {
  check(`${x.shape.slice(0, -1)}` === `${ids.shape.slice(0, -1)}`, "pick", x.shape, ids.shape);
  return node("pick", { x, ids }, ids.shape);
}

/** Zeros of the given shape, with each element of x added at the place along `axis` that its id names. */
export const scatter = (x: Tensor, ids: Ids, axis: number, shape: Shape): Tensor =>
  node("scatter", { x, ids, axis }, shape);

/** The places of each row's `count` largest elements, largest first. */
export const topIds = (x: Tensor, count: Dim): Ids => ({
  op: "topIds",
  args: { x },
  dtype: "int32",
  shape: x.shape.with(-1, count),
});

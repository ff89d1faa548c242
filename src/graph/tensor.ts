export type DType = "float32" | "int32";

/** A size, or the name of one that is known only when the graph runs. `"a*b"` is a product, and `"a+b"` a sum. */
export type Dim = number | string;
export type Shape = readonly Dim[];

type Unary = { x: Tensor };
type Binary = { a: Tensor<DType>; b: Tensor<DType> };

/** One step of a recurrence, for any number of positions at once. It may use no tensor but its arguments. */
export type Step = (xs: readonly Tensor[], state: Tensor, shared: readonly Tensor[]) => Tensor;

/** Every operation, with its arguments. Gradients and ONNX rules are total tables over these keys. */
export interface Operations {
  input: { name: string };
  weight: { name: string };
  constant: { data: Float32Array | Int32Array };
  window: { pool: Tensor; starts: Ids; index: number };
  add: Binary;
  sub: Binary;
  mul: Binary;
  div: { a: Tensor; b: Tensor };
  cast: { x: Tensor<DType>; to: DType };
  detach: Unary;
  exp: Unary;
  log: Unary;
  sigmoid: Unary;
  tanh: Unary;
  rsqrt: Unary;
  relu: Unary;
  sign: Unary;
  gelu: Unary;
  softmax: Unary;
  logSoftmax: Unary;
  rmsNorm: { x: Tensor; gain: Tensor; epsilon: number };
  layerNorm: { x: Tensor; gain: Tensor; bias: Tensor; epsilon: number };
  linear: { x: Tensor; matrix: Tensor };
  matmul: { a: Tensor; b: Tensor };
  transpose: { x: Tensor; order: readonly number[] };
  reshape: { x: Tensor<DType> };
  expand: { x: Tensor<DType> };
  sum: { x: Tensor; axes: readonly number[] };
  concat: { a: Tensor; b: Tensor; axis: number };
  slice: { x: Tensor; start: Dim; axis: number };
  scan: { step: Step; xs: readonly Tensor[]; start: Tensor; shared: readonly Tensor[]; backwards: boolean };
  gather: { table: Tensor; ids: Ids };
  pick: { x: Tensor; ids: Ids };
  scatter: { x: Tensor; ids: Ids; axis: number };
  topIds: { x: Tensor };
}
export type Op = keyof Operations;

/** A value in a graph: the operation that makes it, and its type and shape. It holds no numbers. */
export interface Tensor<T extends DType = "float32", K extends Op = Op> {
  readonly op: K;
  readonly args: Operations[K];
  readonly dtype: T;
  readonly shape: Shape;
}
export type Ids = Tensor<"int32">;
export type Weight = Tensor<"float32", "weight"> & { readonly shape: readonly number[] };

export const isOp = <K extends Op>(tensor: Tensor<DType>, op: K): tensor is Tensor<DType, K> => tensor.op === op;

const isTensor = (value: unknown): value is Tensor<DType> =>
  typeof value === "object" && value !== null && "op" in value;

export function operandsOf(tensor: Tensor<DType>): Tensor<DType>[] {
  if (isOp(tensor, "scan")) return [...tensor.args.xs, tensor.args.start, ...tensor.args.shared];
  return Object.values((tensor as Tensor<DType>).args).filter(isTensor);
}

/** Everything that the outputs depend on, each after its operands. */
export function dependencies(outputs: readonly Tensor<DType>[]): Tensor<DType>[] {
  const done = new Set<Tensor<DType>>();
  // A backward pass is thousands of operations deep, too deep to recurse over.
  const stack = outputs.toReversed();
  while (stack.length > 0) {
    const waitingFor = operandsOf(stack.at(-1)!).find((operand) => !done.has(operand));
    if (waitingFor) stack.push(waitingFor);
    else done.add(stack.pop()!);
  }
  return [...done];
}

/** The sizes that a graph's named dimensions have in one run. */
export type Sizes = Readonly<Record<string, number>>;

export function sizeOf(dim: Dim, sizes: Sizes): number {
  if (typeof dim === "number") return dim;
  const size = sizes[dim];
  if (size === undefined) throw new Error(`No size was given for the dimension "${dim}".`);
  return size;
}

export const elementCount = (shape: readonly number[]): number => shape.reduce((count, size) => count * size, 1);

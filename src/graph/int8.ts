/** A matrix whose row i is `scales[i]` times row i of `data`. */
export interface Int8Matrix {
  readonly data: Int8Array;
  readonly scales: Float32Array;
}

export type WeightValues = Float32Array | Int8Matrix;
export type Weights = ReadonlyMap<string, WeightValues>;

// On x86 without VNNI, each two neighbouring products are added in 16 bits, with saturation. Activations reach 255,
// so two neighbouring weights may add up to 128; rounding can add 1 to this. It costs half a bit at most.
const PAIR_LIMIT = 127;

export function quantize(matrix: Float32Array, rowCount: number): Int8Matrix {
  const width = matrix.length / rowCount;
  const data = new Int8Array(matrix.length);
  const scales = new Float32Array(rowCount);
  for (let row = 0; row < rowCount; row++) {
    const values = matrix.subarray(row * width, (row + 1) * width);
    let largest = 0;
    for (let i = 0; i < width; i += 2) {
      const first = values[i]!;
      const second = values[i + 1] ?? 0;
      largest = Math.max(largest, Math.abs(first), Math.abs(second), Math.abs(first + second));
    }
    const scale = largest / PAIR_LIMIT || 1;
    scales[row] = scale;
    for (let i = 0; i < width; i++) data[row * width + i] = Math.round(values[i]! / scale);
  }
  return { data, scales };
}

/** The values in full precision, in a new array. */
export function toFloat(values: WeightValues): Float32Array {
  if (values instanceof Float32Array) return values.slice();
  const { data, scales } = values;
  const width = data.length / scales.length;
  const matrix = new Float32Array(data.length);
  for (let row = 0, i = 0; row < scales.length; row++) {
    for (const end = i + width; i < end; i++) matrix[i] = data[i]! * scales[row]!;
  }
  return matrix;
}

/** Quantized afresh, since a product needs one scale for each of its outputs. */
export function transposed({ data, scales }: Int8Matrix): Int8Matrix {
  const [height, width] = [scales.length, data.length / scales.length];
  const matrix = new Float32Array(data.length);
  for (let row = 0; row < height; row++) {
    for (let column = 0; column < width; column++)
      matrix[column * height + row] = data[row * width + column]! * scales[row]!;
  }
  return quantize(matrix, width);
}

import { z } from "zod";
import { elementCount } from "../graph/tensor.ts";

export type StoredTensor = { readonly shape: readonly number[]; readonly data: Float32Array | Int8Array };
export interface Safetensors {
  readonly tensors: ReadonlyMap<string, StoredTensor>;
  readonly metadata: Readonly<Record<string, string>>;
}

const BYTES = { F32: 4, F16: 2, BF16: 2, I8: 1, I64: 8 } as const;
const count = z.int().min(0);
const headerSchema = z.object({ __metadata__: z.record(z.string(), z.string()).nullish() }).catchall(
  z.object({
    dtype: z.enum(["F32", "F16", "BF16", "I8", "I64"]),
    shape: z.array(count),
    data_offsets: z.tuple([count, count]),
  }),
);

const bytesOf = ({ buffer, byteOffset, byteLength }: ArrayBufferView) => new Uint8Array(buffer, byteOffset, byteLength);

/** A view of the bytes if they start at a multiple of 4, and a copy otherwise. */
const aligned = (bytes: Uint8Array): Uint8Array => (bytes.byteOffset % 4 === 0 ? bytes : new Uint8Array(bytes));

function sumsOf(words: Int32Array, first: number, second: number): [number, number] {
  let low = first | 0;
  let high = second | 0;
  for (let i = 0; i < words.length; i++) {
    low = (low + words[i]!) | 0;
    high = (high + low) | 0;
  }
  return [low, high];
}

/** Fletcher's two running sums over 32-bit words. It finds damage, not tampering, and adds little to the start-up. */
function checksum(parts: readonly Uint8Array[]): string {
  let [low, high] = [0, 0];
  for (const part of parts) {
    const { buffer, byteOffset, length } = aligned(part);
    const words = new Int32Array(buffer, byteOffset, length >>> 2);
    [low, high] = sumsOf(words, low, high);
    for (const byte of part.subarray(4 * words.length)) low = (low + byte) | 0;
  }
  return [low, high].map((sum) => (sum >>> 0).toString(16).padStart(8, "0")).join("");
}

function fromHalf(bits: number): number {
  const [sign, exponent, fraction] = [bits >> 15 ? -1 : 1, (bits >> 10) & 31, (bits & 1023) / 1024];
  if (exponent === 31) return fraction ? Number.NaN : sign * Number.POSITIVE_INFINITY;
  return exponent === 0 ? sign * fraction * 2 ** -14 : sign * (1 + fraction) * 2 ** (exponent - 15);
}

function dataOf(dtype: Exclude<keyof typeof BYTES, "I64">, bytes: Uint8Array): StoredTensor["data"] {
  const { buffer, byteOffset, length } = aligned(bytes);
  if (dtype === "I8") return new Int8Array(buffer, byteOffset, length);
  if (dtype === "F32") return new Float32Array(buffer, byteOffset, length / 4);
  const halves = new Uint16Array(buffer, byteOffset, length / 2);
  if (dtype === "F16") return new Float32Array(halves).map(fromHalf);
  return new Float32Array(new Uint32Array(halves).map((bits) => bits << 16).buffer);
}

function parseHeader(bytes: Uint8Array): z.infer<typeof headerSchema> {
  try {
    return headerSchema.parse(JSON.parse(new TextDecoder().decode(bytes)));
  } catch (cause) {
    throw new Error("its header does not list tensors of type F32, F16, BF16 or I8", { cause });
  }
}

/** The tensors are views of `bytes` where they can be. Throws an Error whose message says what is wrong. */
export function parseSafetensors(bytes: Uint8Array): Safetensors {
  const headerEnd =
    bytes.length < 8
      ? Number.POSITIVE_INFINITY
      : 8 + Number(new DataView(bytes.buffer, bytes.byteOffset).getBigUint64(0, true));
  if (headerEnd > bytes.length) throw new Error("it is cut short, or is not a safetensors file");
  const { __metadata__, ...entries } = parseHeader(bytes.subarray(8, headerEnd));
  const { checksum: expected, ...metadata } = __metadata__ ?? {};
  const parts: Uint8Array[] = [];
  const tensors = new Map<string, StoredTensor>();
  // The header may list them in any order, and the checksum is of the bytes as they lie.
  const inPlace = Object.entries(entries).sort(([, a], [, b]) => a.data_offsets[0] - b.data_offsets[0]);
  for (const [name, { dtype, shape, data_offsets }] of inPlace) {
    const [start, end] = data_offsets;
    if (headerEnd + end > bytes.length) throw new Error(`it is cut short, before the end of "${name}"`);
    if (end - start !== elementCount(shape) * BYTES[dtype])
      throw new Error(`the size of "${name}" does not fit its shape`);
    parts.push(bytes.subarray(headerEnd + start, headerEnd + end));
    // These are never weights: older BERT checkpoints store their position ids so.
    if (dtype !== "I64") tensors.set(name, { shape, data: dataOf(dtype, parts.at(-1)!) });
  }
  if (expected !== undefined && expected !== checksum(parts)) throw new Error("its contents do not match its checksum");
  return { tensors, metadata };
}

/** The file, in parts, so that large weights are not copied. */
export function serializeSafetensors({ tensors, metadata }: Safetensors): Uint8Array[] {
  // Floats first, so that all of them are aligned.
  const entries = [...tensors].sort(([, a], [, b]) => b.data.BYTES_PER_ELEMENT - a.data.BYTES_PER_ELEMENT);
  const parts = entries.map(([, { data }]) => bytesOf(data));
  const header: Record<string, unknown> = { __metadata__: { ...metadata, checksum: checksum(parts) } };
  let offset = 0;
  for (const [name, { shape, data }] of entries) {
    header[name] = {
      dtype: data instanceof Int8Array ? "I8" : "F32",
      shape,
      data_offsets: [offset, offset + data.byteLength],
    };
    offset += data.byteLength;
  }
  const json = new TextEncoder().encode(JSON.stringify(header));
  const padded = new Uint8Array(Math.ceil(json.length / 8) * 8).fill(0x20);
  padded.set(json);
  return [bytesOf(BigUint64Array.of(BigInt(padded.length))), padded, ...parts];
}

import { expect, test } from "vitest";
import { parseSafetensors, serializeSafetensors } from "../../src/models/safetensors.ts";

function fileWith(dtype, shape, { buffer, byteLength }) {
  const header = Buffer.from(JSON.stringify({ x: { dtype, shape, data_offsets: [0, byteLength] } }));
  return Buffer.concat([Buffer.from(BigUint64Array.of(BigInt(header.length)).buffer), header, Buffer.from(buffer)]);
}

test.each([0, 1, 2, 3])("tensors and metadata come back from a buffer at offset %i", (offset) => {
  const tensors = new Map([
    ["odd", { shape: [3], data: Int8Array.of(-127, 0, 127) }],
    ["float", { shape: [1, 2], data: Float32Array.of(0.1, -3e20) }],
    ["last", { shape: [5], data: Int8Array.of(1, 2, 3, 4, 5) }],
  ]);
  const file = { tensors, metadata: { note: "café" } };
  const bytes = Buffer.concat([Buffer.alloc(offset), ...serializeSafetensors(file)]);
  expect(parseSafetensors(bytes.subarray(offset))).toEqual(file);
});

test.each([
  ["F16", [0x3c00, 0xc100, 0x0001, 0x7bff, 0xfc00], [1, -2.5, 2 ** -24, 65504, -Infinity]],
  ["BF16", [0x3f80, 0xc020, 0x0000, 0x4780, 0xff80], [1, -2.5, 0, 65536, -Infinity]],
])("%s is read as float32", (dtype, bits, values) => {
  const { tensors } = parseSafetensors(fileWith(dtype, [5], Uint16Array.from(bits)));
  expect(tensors.get("x").data).toEqual(Float32Array.from(values));
});

test("the checksum holds in whatever order the header lists the tensors", () => {
  const tensors = new Map(["a", "b"].map((name, i) => [name, { shape: [1], data: Float32Array.of(i + 1) }]));
  const [length, header, ...data] = serializeSafetensors({ tensors, metadata: {} });
  const entries = Object.entries(JSON.parse(Buffer.from(header).toString()));
  const reversed = Buffer.from(JSON.stringify(Object.fromEntries(entries.reverse())).padEnd(header.length));
  expect(parseSafetensors(Buffer.concat([length, reversed, ...data])).tensors).toEqual(tensors);
});

test("an unknown type and a wrong size are refused", () => {
  expect(() => parseSafetensors(fileWith("F64", [1], Float64Array.of(1)))).toThrow(/F32, F16, BF16 or I8/);
  expect(() => parseSafetensors(fileWith("F32", [2], Float32Array.of(1)))).toThrow(/"x" does not fit its shape/);
});

test("a tensor of 64-bit integers is passed over", () =>
  expect(parseSafetensors(fileWith("I64", [1], BigInt64Array.of(1n))).tensors.size).toBe(0));

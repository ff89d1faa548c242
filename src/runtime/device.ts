import { InputError, messageOf } from "../errors.ts";

/** Each is the name of an execution provider of ONNX Runtime. */
export const DEVICES = ["cpu", "webgpu", "cuda"] as const;
export type Device = (typeof DEVICES)[number];

const NEEDS = {
  webgpu: "It needs the native runtime, and a graphics driver with Vulkan, Metal or Direct3D 12.",
  cuda:
    "It needs Linux on x64, NVIDIA's CUDA and cuDNN, and the runtime's own CUDA libraries: " +
    "ONNXRUNTIME_NODE_INSTALL=cuda12 node node_modules/onnxruntime-node/script/install.js",
};

export function deviceMissing(device: Exclude<Device, "cpu">, cause: unknown): InputError {
  const why = messageOf(cause).split("\n")[0]!.replace(/\.$/, "");
  return new InputError("device-missing", `Cannot use the device ${device} (${why}). ${NEEDS[device]}`, { cause });
}

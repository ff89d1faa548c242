import { InputError, messageOf } from "../errors.ts";

/** Each is the name of an execution provider of ONNX Runtime. */
export const DEVICES = ["cpu", "webgpu", "cuda"] as const;
export type Device = (typeof DEVICES)[number];

const INSTALLER = "onnxruntime-node/script/install.js";

/** In full, since the command is seldom run from the folder that it is installed in. */
function installerPath(): string {
  try {
    return decodeURIComponent(new URL(import.meta.resolve(INSTALLER)).pathname);
  } catch {
    return `node_modules/${INSTALLER}`;
  }
}

const NEEDS = {
  webgpu: () => "It needs the native runtime, and a graphics driver with Vulkan, Metal or Direct3D 12.",
  cuda: () =>
    "It needs Linux on x64, NVIDIA's CUDA and cuDNN, and the runtime's own CUDA libraries: " +
    `ONNXRUNTIME_NODE_INSTALL=cuda12 node "${installerPath()}"`,
};

export function deviceMissing(device: Exclude<Device, "cpu">, cause: unknown): InputError {
  const why = messageOf(cause).split("\n")[0]!.replace(/\.$/, "");
  return new InputError("device-missing", `Cannot use the device ${device} (${why}). ${NEEDS[device]()}`, { cause });
}

// A model as two ONNX files, for programs that run it without Parakeep. docs/models.md describes their inputs.
import { mkdir } from "node:fs/promises";
import { join } from "node:path";
import { InputError, messageOf } from "../errors.ts";
import { writeFileAtomic } from "../formats/atomic.ts";
import { toOnnx } from "../graph/onnx.ts";
import { encodeOnnx } from "../graph/onnx-file.ts";
import { decodingGraphs, named } from "./decoder-graphs.ts";
import type { AnyModel } from "./model.ts";
import { FILES } from "./parts.ts";

/** Returns the paths that it wrote. */
export async function exportModel(model: AnyModel, folder: string): Promise<string[]> {
  const { context, logits, present } = decodingGraphs(model.config);
  const files = {
    "encoder.onnx": [encodeOnnx(toOnnx(named("context", context), model.weights))],
    "decoder.onnx": [encodeOnnx(toOnnx({ logits, ...named("present", present) }, model.weights))],
    [FILES.tokenizer]: JSON.stringify(model.tokenizer.file),
  };
  await mkdir(folder, { recursive: true }).catch((cause) => {
    throw new InputError("cannot-write", `Cannot write to the folder ${folder}: ${messageOf(cause)}.`, { cause });
  });
  for (const [name, content] of Object.entries(files)) await writeFileAtomic(join(folder, name), content);
  return Object.keys(files).map((name) => join(folder, name));
}

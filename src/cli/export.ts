import { existsSync } from "node:fs";
import { join } from "node:path";
import { Command } from "commander";
import { InputError } from "../errors.ts";
import { withModelFlag } from "./model-flags.ts";

type Flags = { model?: string; out: string };

export function exportCommand(): Command {
  const command = new Command("export")
    .description("write a model as ONNX, for ONNX Runtime in any language")
    .requiredOption("--out <dir>", "the folder to write to")
    .addHelpText("after", "\nExample:\n  $ parakeep export --out onnx");
  return withModelFlag(command).action(run);
}

async function run({ model, out }: Flags): Promise<void> {
  const { BUNDLED_MODEL, readAnyModel } = await import("../models/folder.ts");
  const { exportModel } = await import("../models/export.ts");
  const { FILES } = await import("../models/parts.ts");
  if (existsSync(join(out, FILES.config)))
    throw new InputError(
      "out-exists",
      `${out} holds a model, whose tokenizer would be overwritten. Choose another folder.`,
    );
  for (const path of await exportModel(await readAnyModel(model ?? BUNDLED_MODEL), out)) console.log(path);
}

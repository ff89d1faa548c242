import { type Command, Option } from "commander";
import { LIMITS } from "../paraphraser/limits.ts";
import { DEVICES, type Device } from "../runtime/device.ts";
import { wholeNumber } from "./flags.ts";

export type RuntimeFlags = { threads?: number; device?: Device };
export type ModelFlags = RuntimeFlags & { model?: string };
export type LoadFlags = ModelFlags & { workers?: number };

export const withRuntimeFlags = (command: Command): Command =>
  command
    .option(
      "--threads <n>",
      "threads for the arithmetic (default: one a core, up to 8)",
      wholeNumber(1, LIMITS.threads),
    )
    .addOption(new Option("--device <name>", "where the arithmetic runs (default: cpu)").choices(DEVICES));

export const withModelFlag = (command: Command): Command =>
  command.option("--model <dir>", "a model folder (default: the bundled model)");

export const withModelFlags = (command: Command): Command => withRuntimeFlags(withModelFlag(command));

export const withLoadFlags = (command: Command): Command =>
  withModelFlags(command).option(
    "--workers <n>",
    "copies of the model, for bulk work; try one a core (default: 1)",
    wholeNumber(1, LIMITS.workers),
  );

/** The library is imported only here, so that help and mistakes in usage are quick. */
export async function loadParaphraser({ model, threads, workers, device }: LoadFlags) {
  const { Paraphraser } = await import("../library/paraphraser.ts");
  return Paraphraser.load({ model, threads, workers, device });
}

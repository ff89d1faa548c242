import { z } from "zod";
import { reading } from "./errors.ts";

export const functionSchema = z.custom((value) => typeof value === "function", "expected a function");
export const signalSchema = z.instanceof(AbortSignal).optional();

/** The value, or an Error that names the first field that is wrong. */
export function parseWith<T>(schema: z.ZodType<T>, value: unknown): T {
  const result = schema.safeParse(value);
  if (result.success) return result.data;
  const { path, message } = result.error.issues[0]!;
  const cause = message.replace(/^./, (first) => first.toLowerCase());
  throw new Error(path.length > 0 ? `${path.join(".")}: ${cause}` : cause);
}

/** Refuses a caller's options with an InputError. */
export function check(schema: z.ZodType, value: unknown, what = "Bad option"): void {
  reading("bad-option", what, () => parseWith(schema, value));
}

/** Refuses a stored file that a later release wrote, before its unknown fields are blamed. */
export function refuseNewer(value: unknown, known: number): void {
  const version = typeof value === "object" && value !== null && "version" in value ? value.version : undefined;
  if (typeof version === "number" && version > known) {
    throw new Error(`it has format version ${version}, and this Parakeep reads up to ${known}; upgrade Parakeep`);
  }
}

import { z } from "zod";
import { METHODS } from "./method-names.ts";

// The names have a file of their own, so that the command line can list them without loading zod.
export const decodingSettings = z.strictObject({
  method: z.enum(METHODS).default("beam"),
  beam: z.int().min(1).max(64).default(8),
  samples: z.int().min(2).max(256).default(24),
});
export type DecodingSettings = z.output<typeof decodingSettings>;

import { createHash } from "node:crypto";
import { createReadStream } from "node:fs";
import { join } from "node:path";
import { FILES } from "./parts.ts";

/** Tells whether stored work was done with the same model. */
export async function digestOf(folder: string, files: readonly string[] = Object.values(FILES)): Promise<string> {
  const hash = createHash("sha256");
  for (const file of files) {
    for await (const chunk of createReadStream(join(folder, file))) hash.update(chunk);
  }
  return hash.digest("hex");
}

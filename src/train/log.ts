import { open } from "node:fs/promises";
import { join } from "node:path";

export const LOG = "log.jsonl";

/** A run's log. Lines past `length` are from steps that a killed run will do again, so they go. */
export async function openLog(folder: string, length: number) {
  const file = await open(join(folder, LOG), "a");
  await file.truncate(Math.min(length, (await file.stat()).size));
  return {
    write: (entry: object) => file.appendFile(`${JSON.stringify(entry)}\n`),
    length: async () => (await file.stat()).size,
    close: () => file.close(),
  };
}

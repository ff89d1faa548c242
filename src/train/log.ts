import { open } from "node:fs/promises";
import { join } from "node:path";

/** A run's log.jsonl. Lines past `length` are from steps that a killed run will do again, so they go. */
export async function openLog(folder: string, length: number) {
  const file = await open(join(folder, "log.jsonl"), "a");
  await file.truncate(Math.min(length, (await file.stat()).size));
  return {
    write: (entry: object) => file.appendFile(`${JSON.stringify(entry)}\n`),
    length: async () => (await file.stat()).size,
    close: () => file.close(),
  };
}

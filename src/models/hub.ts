import { existsSync } from "node:fs";
import { mkdir } from "node:fs/promises";
import { homedir } from "node:os";
import { join } from "node:path";
import { InputError, messageOf } from "../errors.ts";
import { writeFileAtomic } from "../formats/atomic.ts";
import { FILES } from "./folder.ts";

/** Fetches a model's files from Hugging Face, unless they are in our cache already, and returns their folder. */
export async function download(name: string): Promise<string> {
  const { HF_ENDPOINT = "https://huggingface.co", HF_TOKEN, XDG_CACHE_HOME } = process.env;
  const folder = join(XDG_CACHE_HOME || join(homedir(), ".cache"), "parakeep", name);
  const refuse = (cause: string) =>
    new InputError("model-missing", `${name} is not a folder, and fetching it from Hugging Face failed: ${cause}.`);
  for (const file of Object.values(FILES)) {
    if (existsSync(join(folder, file))) continue;
    const headers: Record<string, string> = HF_TOKEN ? { authorization: `Bearer ${HF_TOKEN}` } : {};
    const response = await fetch(`${HF_ENDPOINT}/${name}/resolve/main/${file}`, { headers }).catch((error: Error) => {
      throw refuse(messageOf(error.cause ?? error));
    });
    if (!response.ok || !response.body) throw refuse(`status ${response.status} for ${file}`);
    await mkdir(folder, { recursive: true });
    await writeFileAtomic(join(folder, file), response.body);
  }
  return folder;
}

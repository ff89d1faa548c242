import { existsSync } from "node:fs";
import { mkdir } from "node:fs/promises";
import { homedir } from "node:os";
import { join } from "node:path";
import { InputError, messageOf } from "../errors.ts";
import { writeFileAtomic } from "../formats/atomic.ts";

const DENIED = "it may be misspelt, or private and in need of HF_TOKEN";
const HINTS: Readonly<Record<number, string>> = { 401: DENIED, 403: DENIED, 404: "there is no such model or file" };

/** An `owner/name` that is not a local folder. */
export const isHubName = (name: string): boolean => !existsSync(name) && /^\w[\w.-]*\/\w[\w.-]*$/.test(name);

const refusal = (name: string, cause: string) =>
  new InputError("model-missing", `${name} is not a folder, and fetching it from Hugging Face failed: ${cause}.`);

async function fetchFile(name: string, file: string): Promise<AsyncIterable<Uint8Array>> {
  const { HF_ENDPOINT, HF_TOKEN, HF_HUB_OFFLINE = "" } = process.env;
  if (/^(?:1|on|yes|true)$/i.test(HF_HUB_OFFLINE)) throw refusal(name, "HF_HUB_OFFLINE is set");
  const endpoint = (HF_ENDPOINT || "https://huggingface.co").replace(/\/+$/, "");
  const headers: Record<string, string> = HF_TOKEN ? { authorization: `Bearer ${HF_TOKEN}` } : {};
  const response = await fetch(`${endpoint}/${name}/resolve/main/${file}`, { headers }).catch((error: Error) => {
    throw refusal(name, messageOf(error.cause ?? error));
  });
  const { ok, status, body } = response;
  if (!ok || !body) {
    await body?.cancel();
    throw refusal(name, `status ${status} for ${file}${HINTS[status] ? `; ${HINTS[status]}` : ""}`);
  }
  return (async function* () {
    try {
      // Through the response, to keep it alive: Node empties the body of one that is collected before it is read.
      yield* response.body!;
    } catch {
      throw refusal(name, `the connection broke during ${file}; try again`);
    }
  })();
}

/** Fetches those of a model's files that are not in our cache already, and returns their folder. */
export async function download(
  name: string,
  files: readonly string[],
  onDownload: (message: string) => void = () => {},
): Promise<string> {
  const folder = join(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "parakeep", name);
  const missing = files.filter((file) => !existsSync(join(folder, file)));
  if (missing.length > 0) onDownload(`Downloading ${name} to ${folder}.`);
  for (const file of missing) {
    const contents = await fetchFile(name, file);
    await mkdir(folder, { recursive: true });
    await writeFileAtomic(join(folder, file), contents);
  }
  return folder;
}

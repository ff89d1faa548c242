import { InputError, messageOf } from "../errors.ts";

/** `total` is undefined if the host does not give the size, or compresses the file. */
export type DownloadProgress = (bytes: number, total: number | undefined) => void;

export async function download(url: string, onProgress?: DownloadProgress): Promise<Uint8Array> {
  try {
    const response = await fetch(url);
    if (!response.ok || !response.body) throw new Error(`the host answered ${response.status}`);
    const { headers } = response;
    const total = (!headers.has("Content-Encoding") && Number(headers.get("Content-Length"))) || undefined;
    let bytes = 0;
    const counter = new TransformStream<Uint8Array, Uint8Array>({
      transform(chunk, controller) {
        bytes += chunk.length;
        // Across origins, a page may see the compressed length and not that it is compressed.
        onProgress?.(bytes, total !== undefined && bytes <= total ? total : undefined);
        controller.enqueue(chunk);
      },
    });
    return new Uint8Array(await new Response(response.body.pipeThrough(counter)).arrayBuffer());
  } catch (cause) {
    throw new InputError("model-missing", `Cannot download ${url}: ${messageOf(cause).replace(/\.$/, "")}.`, { cause });
  }
}

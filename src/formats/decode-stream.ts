import { InputError } from "../errors.ts";
import { BINARY, ByteDecoder, type Fault } from "./decode-bytes.ts";
import { sniffEncoding } from "./decode-sniff.ts";
import type { Encoding } from "./encode.ts";

type Pieces = AsyncIterable<string | Fault>;

const LF = 0x0a;
const CR = 0x0d;
const HEAD_BYTES = 64;

/** Half of the longest string that Node can hold. */
export const MAX_BYTES = 256 * 2 ** 20;

/**
 * Bytes to non-empty pieces of text, holding back nothing but an unfinished line. `name` is for messages.
 * `onEncoding` is called at the end, as only then is ASCII known not to be Windows-1252.
 */
export async function* decodeStream(
  bytes: AsyncIterable<Buffer>,
  name: string,
  onEncoding: (encoding: Encoding) => void = () => {},
): AsyncIterable<string> {
  let line = 1;
  let last = "";
  for await (const piece of decodePieces(bytes, name, onEncoding)) {
    if (typeof piece !== "string") throw new InputError("bad-encoding", `${name}, line ${line}: ${piece.fault}.`);
    const text = last === "" ? piece.replace(/^\uFEFF+/, "") : piece;
    if (text === "") continue;
    line += countLineEnds(text) - (last === "\r" && text.startsWith("\n") ? 1 : 0);
    last = text.at(-1)!;
    yield text;
  }
}

export const countLineEnds = (text: string): number => text.match(/\r\n?|\n/g)?.length ?? 0;

async function* decodePieces(
  bytes: AsyncIterable<Buffer>,
  name: string,
  onEncoding: (encoding: Encoding) => void,
): Pieces {
  const source = bytes[Symbol.asyncIterator]();
  try {
    const head = await readHead(source);
    const encoding = sniffEncoding(head, name);
    const chunks = (async function* () {
      yield head;
      yield* { [Symbol.asyncIterator]: () => source };
    })();
    if (encoding === "utf-16le" || encoding === "utf-16be") {
      yield* decodeUtf16(chunks, encoding);
      onEncoding({ name: encoding, hasMark: head[0]! >= 0xfe && head[1]! >= 0xfe });
    } else {
      const decoder = new ByteDecoder(encoding === "utf-8" ? encoding : undefined);
      yield* decodeLines(chunks, decoder);
      onEncoding({ name: decoder.isWindows1252 ? "windows-1252" : "utf-8", hasMark: encoding === "utf-8" });
    }
  } finally {
    await source.return?.();
  }
}

/** Stops at a line end, because someone typing waits for the answer to that line. */
async function readHead(source: AsyncIterator<Buffer>): Promise<Buffer> {
  let head = Buffer.alloc(0);
  while (head.length < HEAD_BYTES && !head.includes(LF) && !head.includes(CR)) {
    const next = await source.next();
    if (next.done) break;
    head = Buffer.concat([head, next.value]);
  }
  return head;
}

async function* decodeLines(chunks: AsyncIterable<Buffer>, decoder: ByteDecoder): Pieces {
  let held: Buffer[] = [];
  let heldBytes = 0;
  for await (const chunk of chunks) {
    // A binary file may have no line end to wait for.
    const end = chunk.includes(0) ? chunk.length : Math.max(chunk.lastIndexOf(LF), chunk.lastIndexOf(CR)) + 1;
    if (end > 0) {
      yield* decoder.decode(Buffer.concat([...held, chunk.subarray(0, end)]));
      held = [];
      heldBytes = 0;
    }
    held.push(chunk.subarray(end));
    heldBytes += chunk.length - end;
    if (heldBytes > MAX_BYTES) yield { fault: "the line is over the limit of 256 MB" };
  }
  yield* decoder.decode(Buffer.concat(held));
}

/** TextDecoder either hides damage or does not say where it is. */
async function* decodeUtf16(chunks: AsyncIterable<Buffer>, encoding: "utf-16le" | "utf-16be"): Pieces {
  const damaged = { fault: "the UTF-16 text is damaged or cut short" };
  let held = Buffer.alloc(0);
  for await (const chunk of chunks) {
    const bytes = Buffer.concat([held, chunk]);
    const units = Buffer.from(bytes.subarray(0, bytes.length & ~1));
    const decoded = (encoding === "utf-16be" ? units.swap16() : units).toString("utf16le");
    const text = /[\uD800-\uDBFF]/.test(decoded.slice(-1)) ? decoded.slice(0, -1) : decoded;
    held = bytes.subarray(2 * text.length);
    const at = text.search(/[\0\p{Surrogate}]/u);
    yield* at < 0 ? [text] : [text.slice(0, at), text[at] === "\0" ? BINARY : damaged];
  }
  if (held.length > 0) yield damaged;
}

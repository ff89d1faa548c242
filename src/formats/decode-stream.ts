import { InputError } from "../errors.ts";
import { BINARY, ByteDecoder, type Fault } from "./decode-bytes.ts";
import { sniffEncoding } from "./decode-sniff.ts";

type Pieces = AsyncIterable<string | Fault>;

const LF = 0x0a;
const CR = 0x0d;
const HEAD_BYTES = 64;
const MAX_LINE_BYTES = 256 * 2 ** 20;

/** Bytes to non-empty pieces of text, holding back nothing but an unfinished line. `name` is for messages. */
export async function* decodeStream(bytes: AsyncIterable<Buffer>, name: string): AsyncIterable<string> {
  let line = 1;
  let last = "";
  for await (const piece of decodePieces(bytes, name)) {
    if (typeof piece !== "string") throw new InputError("bad-encoding", `${name}, line ${line}: ${piece.fault}.`);
    const text = last === "" ? piece.replace(/^\uFEFF+/, "") : piece;
    if (text === "") continue;
    line += countLineEnds(text) - (last === "\r" && text.startsWith("\n") ? 1 : 0);
    last = text.at(-1)!;
    yield text;
  }
}

export const countLineEnds = (text: string): number => text.match(/\r\n?|\n/g)?.length ?? 0;

async function* decodePieces(bytes: AsyncIterable<Buffer>, name: string): Pieces {
  const source = bytes[Symbol.asyncIterator]();
  try {
    const head = await readHead(source);
    const encoding = sniffEncoding(head, name);
    const chunks = (async function* () {
      yield head;
      yield* { [Symbol.asyncIterator]: () => source };
    })();
    if (encoding === "utf-16le" || encoding === "utf-16be") yield* decodeUtf16(chunks, encoding);
    else yield* decodeLines(chunks, new ByteDecoder(encoding === "utf-8" ? encoding : undefined));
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
    if (heldBytes > MAX_LINE_BYTES) yield { fault: "the line is over the limit of 256 MB" };
  }
  yield* decoder.decode(Buffer.concat(held));
}

async function* decodeUtf16(chunks: AsyncIterable<Buffer>, encoding: "utf-16le" | "utf-16be"): Pieces {
  const decoder = new TextDecoder(encoding);
  // A fatal decoder would not say where the damage is.
  const upToDamage = (text: string): (string | Fault)[] => {
    const at = text.search(/[\0\uFFFD]/);
    if (at < 0) return [text];
    return [text.slice(0, at), text[at] === "\0" ? BINARY : { fault: "the UTF-16 text is damaged or cut short" }];
  };
  for await (const chunk of chunks) yield* upToDamage(decoder.decode(chunk, { stream: true }));
  yield* upToDamage(decoder.decode());
}

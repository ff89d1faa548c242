import { FROM_0X80 } from "./decode-bytes.ts";

/** How a file was saved. */
export type Encoding = {
  readonly name: "utf-8" | "utf-16le" | "utf-16be" | "windows-1252";
  /** Whether it starts with a byte-order mark. */
  readonly hasMark: boolean;
};

export const UTF8: Encoding = { name: "utf-8", hasMark: false };

const BATCH_CHARACTERS = 1 << 16;
const NOT_WINDOWS_1252 = new RegExp(`[^\\0-\\x7F\\xA0-\\xFF${FROM_0X80.replaceAll("\uFFFD", "")}]`);

export const canEncode = (text: string, { name }: Encoding): boolean =>
  name !== "windows-1252" || !NOT_WINDOWS_1252.test(text);

function bytesOf(text: string, { name }: Encoding): Buffer {
  if (name === "utf-16be") return Buffer.from(text, "utf16le").swap16();
  if (name !== "windows-1252") return Buffer.from(text, name);
  const latin1 = text.replace(/[\u0100-\uFFFF]/g, (letter) => String.fromCharCode(0x80 + FROM_0X80.indexOf(letter)));
  return Buffer.from(latin1, "latin1");
}

/** Text as the bytes of a file. Each piece must pass `canEncode`. */
export async function* encode(
  pieces: Iterable<string> | AsyncIterable<string>,
  encoding: Encoding,
): AsyncIterable<Buffer> {
  let text = encoding.hasMark ? "\uFEFF" : "";
  for await (const piece of pieces) {
    text += piece;
    if (text.length < BATCH_CHARACTERS) continue;
    yield bytesOf(text, encoding);
    text = "";
  }
  yield bytesOf(text, encoding);
}

import { createReadStream, fstatSync } from "node:fs";
import { stat } from "node:fs/promises";
import { InputError } from "../errors.ts";
import { decodeStream, MAX_BYTES } from "./decode-stream.ts";
import { type Encoding, UTF8 } from "./encode.ts";

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: "there is no such file",
  ENOTDIR: "a part of its path is a file, not a folder",
  EISDIR: "it is a folder, not a file",
  EACCES: "permission is denied",
  EPERM: "permission is denied",
  ELOOP: "its symbolic links form a loop",
  ENAMETOOLONG: "its name is too long",
};

/** What messages call an input. */
export const inputName = (pathOrDash: string): string => (pathOrDash === "-" ? "standard input" : pathOrDash);

/** A file's text as it arrives, with its line ends and without a byte-order mark. "-" is standard input. */
export const readPieces = (pathOrDash: string, onEncoding?: (encoding: Encoding) => void): AsyncIterable<string> =>
  decodeStream(readBytes(pathOrDash), inputName(pathOrDash), onEncoding);

/** The whole text of a file, and how to write it back as it was saved. */
export async function readDocument(pathOrDash: string): Promise<{ text: string; encoding: Encoding }> {
  const stats = pathOrDash === "-" ? undefined : await stat(pathOrDash).catch(() => undefined);
  refuseOversize(stats?.size ?? 0, inputName(pathOrDash));
  const document = { text: "", encoding: UTF8 };
  for await (const piece of readPieces(pathOrDash, (encoding) => Object.assign(document, { encoding }))) {
    document.text += piece;
    refuseOversize(document.text.length, inputName(pathOrDash));
  }
  return document;
}

export const readText = async (pathOrDash: string): Promise<string> => (await readDocument(pathOrDash)).text;

/** Each line as soon as it is complete, without its LF, CRLF or CR. Empty lines are included. */
export async function* readLines(pathOrDash: string): AsyncIterable<string> {
  let unfinished = "";
  let afterReturn = false;
  for await (const piece of readPieces(pathOrDash)) {
    const lines = (afterReturn && piece.startsWith("\n") ? piece.slice(1) : piece).split(/\r\n?|\n/);
    afterReturn = piece.endsWith("\r");
    lines[0] = unfinished + lines[0];
    unfinished = lines.pop()!;
    refuseOversize(unfinished.length, `A line of ${inputName(pathOrDash)}`);
    for (const line of lines) yield withoutMark(line);
  }
  if (unfinished !== "") yield withoutMark(unfinished);
}

/** Files joined with `cat` keep their byte-order marks, at the start of a line. */
const withoutMark = (line: string): string => (line.startsWith("\uFEFF") ? line.slice(1) : line);

export function refuseOversize(size: number, what: string): void {
  if (size <= MAX_BYTES) return;
  throw new InputError("file-too-large", `${what} is over the limit of 256 MB. Split it into smaller parts.`);
}

async function* readBytes(pathOrDash: string): AsyncIterable<Buffer> {
  try {
    // Node presents a folder on standard input as an empty stream.
    const folder = pathOrDash === "-" && fstatSync(0).isDirectory();
    if (folder) throw Object.assign(new Error("Standard input is a folder"), { code: "EISDIR" });
    yield* pathOrDash === "-" ? process.stdin : createReadStream(pathOrDash, { highWaterMark: 1 << 18 });
  } catch (error) {
    const cause = CAUSES[(error as NodeJS.ErrnoException).code ?? ""];
    if (cause === undefined) throw error;
    throw new InputError("cannot-read", `Cannot read ${inputName(pathOrDash) || '""'}: ${cause}.`, { cause: error });
  }
}

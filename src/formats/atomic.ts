import { randomBytes } from "node:crypto";
import { constants, fstatSync } from "node:fs";
import { access, type FileHandle, open, readlink, realpath, rename, rm, stat } from "node:fs/promises";
import { dirname, resolve } from "node:path";
import { InputError } from "../errors.ts";
import { removeAtExit } from "./atomic-cleanup.ts";

type Chunk = string | Uint8Array;
type Chunks = Iterable<Chunk> | AsyncIterable<Chunk>;

const STANDARD_OUTPUT = new Set(["-", "/dev/stdout", "/dev/fd/1", "/proc/self/fd/1"]);
const DESCRIPTOR = /^\/(dev\/stderr|dev\/fd\/\d+|proc\/self\/fd\/\d+)$/;
const BATCH_BYTES = 1 << 16;

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: "its folder does not exist",
  ENOTDIR: "a part of its path is a file, not a folder",
  EISDIR: "it is a folder",
  EACCES: "permission is denied",
  EPERM: "permission is denied",
  EROFS: "the disk is read-only",
  ELOOP: "its symbolic links form a loop",
  ENAMETOOLONG: "its name is too long",
};

const refusal =
  (path: string) =>
  (error: NodeJS.ErrnoException): never => {
    const cause = CAUSES[error.code ?? ""];
    throw cause ? new InputError("cannot-write", `Cannot write ${path}: ${cause}.`, { cause: error }) : error;
  };

/** Whether an output is an ordinary file, not standard output, a device or a pipe. Refuses one that cannot be written. */
export async function isFileOutput(path: string): Promise<boolean> {
  if (path === "") throw new InputError("cannot-write", "The output's path is empty.");
  if (STANDARD_OUTPUT.has(path) || DESCRIPTOR.test(path) || path.endsWith("/")) return false;
  const existing = await stat(path).catch((error) => (error.code === "ENOENT" ? undefined : refusal(path)(error)));
  if (existing && !existing.isFile()) return false;
  await access(existing ? path : dirname(path), constants.W_OK).catch(refusal(path));
  return true;
}

/**
 * Replaces a file in one step: a reader sees the old contents or the new, never a part.
 * A path that cannot be written is refused before `data` is consumed. "-" is standard output.
 */
export async function writeFileAtomic(path: string, data: Chunk | Chunks): Promise<void> {
  const chunks = typeof data === "string" || data instanceof Uint8Array ? [data] : data;
  if (STANDARD_OUTPUT.has(path)) return writeStandardOutput(chunks);
  const refuse = refusal(path);
  // Renaming over a device or a pipe would replace it, and whoever reads it would get nothing.
  if (!(await isFileOutput(path))) return writeInPlace(await open(path, "a").catch(refuse), chunks);
  const existing = await stat(path).catch(() => undefined);
  const target = await followLinks(path).catch(refuse);
  const temporary = `${dirname(target)}/.parakeep-${randomBytes(6).toString("hex")}.tmp`;
  const forget = removeAtExit(temporary);
  try {
    await writeDurably(await open(temporary, "wx").catch(refuse), chunks, existing?.mode);
    await rename(temporary, target).catch(refuse);
  } catch (error) {
    await rm(temporary, { force: true }).catch(() => {});
    throw error;
  } finally {
    forget();
  }
}

/** Refuses an output that is one of the inputs under any name. An input of "-" is standard input. */
export async function refuseOverwrite(output: string, inputs: readonly string[]): Promise<void> {
  const written = await identify(output, 1);
  if (written === undefined) return;
  for (const input of inputs) {
    if ((await identify(input, 0)) !== written) continue;
    const name = input === "-" ? "on standard input" : input;
    throw new InputError("output-is-input", `The output ${output} would replace the input ${name}. Choose another.`);
  }
}

async function identify(path: string, dash: 0 | 1): Promise<string | undefined> {
  try {
    const stats = path === "-" ? fstatSync(dash, { bigint: true }) : await stat(path, { bigint: true });
    return stats.isFile() ? `${stats.dev}:${stats.ino}` : undefined;
  } catch {
    return undefined; // Reading or writing it reports the cause.
  }
}

/** Unlike `realpath`, this also follows a link to a file that does not exist yet. */
async function followLinks(path: string): Promise<string> {
  const link = await readlink(path).catch(() => undefined);
  return link === undefined ? path : followLinks(resolve(await realpath(dirname(path)), link));
}

async function writeDurably(file: FileHandle, chunks: Chunks, mode: number | undefined): Promise<void> {
  try {
    // Some file systems, such as FAT and many network shares, have no modes.
    if (mode !== undefined) await file.chmod(mode & 0o777).catch(() => {});
    for await (const batch of batches(chunks)) await file.writeFile(batch);
    await file.sync();
  } finally {
    await file.close();
  }
}

/** A system call for each line would take most of the time of writing a large table. */
async function* batches(chunks: Chunks): AsyncIterable<Chunk> {
  let text = "";
  for await (const chunk of chunks) {
    if (typeof chunk === "string") text += chunk;
    if (typeof chunk === "string" && text.length < BATCH_BYTES) continue;
    yield text;
    text = "";
    if (typeof chunk !== "string") yield chunk;
  }
  yield text;
}

async function writeInPlace(file: FileHandle, chunks: Chunks): Promise<void> {
  try {
    for await (const chunk of chunks) await file.writeFile(chunk);
  } finally {
    await file.close();
  }
}

async function writeStandardOutput(chunks: Chunks): Promise<void> {
  for await (const chunk of chunks) {
    await new Promise<void>((done, fail) => process.stdout.write(chunk, (error) => (error ? fail(error) : done())));
  }
}

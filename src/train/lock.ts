// Two runs in one folder would garble each other's log and checkpoint.
import { readFile, rm, writeFile } from "node:fs/promises";
import { hostname } from "node:os";
import { resolve } from "node:path";
import { InputError } from "../errors.ts";

const LOCK = "train.lock";
const held = new Set<string>();

function isAlive(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "EPERM";
  }
}

/** The process that holds a lock. One on another machine cannot be asked after, and counts as gone. */
async function holderOf(path: string): Promise<number | undefined> {
  const [id, host] = (await readFile(path, "utf8").catch(() => "")).trim().split(" ");
  const pid = Number(id);
  if (host !== hostname() || !(pid > 0)) return undefined;
  return (pid === process.pid ? held.has(path) : isAlive(pid)) ? pid : undefined;
}

/** Takes a folder for this run, and returns the function that frees it. A killed run's lock is taken over. */
export async function lockFolder(folder: string): Promise<() => Promise<void>> {
  const path = resolve(folder, LOCK);
  const take = (flag: string) => writeFile(path, `${process.pid} ${hostname()}\n`, { flag });
  await take("wx").catch(async (error: NodeJS.ErrnoException) => {
    if (error.code !== "EEXIST") throw error;
    const pid = await holderOf(path);
    if (pid === undefined) return take("w");
    throw new InputError("out-exists", `Process ${pid} is training in ${folder}. If it is not, delete ${LOCK} there.`);
  });
  held.add(path);
  return async () => {
    await rm(path, { force: true });
    held.delete(path);
  };
}

// The folder that a run writes to.
import { existsSync, statSync } from "node:fs";
import { mkdir, readdir, rm } from "node:fs/promises";
import { join } from "node:path";
import { InputError, messageOf } from "../errors.ts";
import { FILES } from "../models/parts.ts";
import { CHECKPOINT, type RunState, readCheckpoint } from "./checkpoint.ts";
import { lockFolder } from "./lock.ts";
import { LOG } from "./log.ts";

/** What `writeFileAtomic` leaves when its process is killed. */
const UNFINISHED = /^\.parakeep-[0-9a-f]+\.tmp$/;

/** The checkpoint to go on from, if any. Refuses a folder whose model or run would be overwritten. */
export async function savedState(out: string, resume: boolean): Promise<RunState | undefined> {
  const has = (file: string) => existsSync(join(out, file));
  if (resume && has(CHECKPOINT)) return readCheckpoint(out);
  const taken = Object.values(FILES).find(has);
  if (taken && !has(CHECKPOINT)) {
    const message = `${out} already has a ${taken}, which would be overwritten. Choose another folder.`;
    throw new InputError("out-exists", message);
  }
  if (!resume && (has(CHECKPOINT) || (has(LOG) && statSync(join(out, LOG)).size > 0)))
    throw new InputError("out-exists", `${out} already holds a run. Go on with --resume, or choose another folder.`);
  return undefined;
}

/** Makes and locks the folder, and clears it of what a killed run left half written. The result frees the lock. */
export async function prepareOut(out: string): Promise<() => Promise<void>> {
  try {
    await mkdir(out, { recursive: true });
    const unlock = await lockFolder(out);
    for (const file of await readdir(out)) if (UNFINISHED.test(file)) await rm(join(out, file), { force: true });
    return unlock;
  } catch (cause) {
    if (cause instanceof InputError) throw cause;
    throw new InputError("cannot-write", `Cannot write to the folder ${out}: ${messageOf(cause)}.`, { cause });
  }
}

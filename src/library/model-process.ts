// Both ends of a child process that runs a model. A thread would not do: a native crash takes the whole process with it,
// and the native runtime aborts a process that exits while another thread is in a run.
import { type ChildProcess, fork } from "node:child_process";
import type { LoadOptions } from "../paraphraser/options.ts";

export const forkModel = (script: URL, options: LoadOptions, env: NodeJS.ProcessEnv = {}): ChildProcess =>
  fork(script, [JSON.stringify(options)], {
    // A small young heap frees each step's tensors sooner, and with few arenas glibc reuses what is freed.
    execArgv: ["--expose-gc", "--max-semi-space-size=4"],
    env: { MALLOC_ARENA_MAX: "2", ...process.env, ...env },
    serialization: "advanced",
    stdio: ["ignore", "ignore", "inherit", "ipc"],
  });

/** Makes this process last as long as its parent, and gives what `forkModel` was given. */
export function joinParent(): LoadOptions {
  process.on("disconnect", () => process.exit());
  if (!process.connected) process.exit();
  // Terminals and service managers signal every process at once, and the parent may need this one to finish its work.
  for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => {});
  return JSON.parse(process.argv[2]!);
}

/** A message can fail to go only if the parent has gone, and then this process ends too. */
export function tellParent(message: object): void {
  process.send!(message, () => {});
}

/** Loading leaves two copies of the weights behind, which would otherwise still be there when work arrives. */
export function freeAfterLoading(): void {
  setImmediate(() => gc!());
}

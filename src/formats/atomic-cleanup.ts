import { rmSync } from "node:fs";

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;
const unfinished = new Set<string>();

/** Removes a file if the process exits or is interrupted before the returned function is called. */
export function removeAtExit(path: string): () => void {
  if (unfinished.size === 0) listen();
  unfinished.add(path);
  return () => {
    unfinished.delete(path);
    if (unfinished.size === 0) stopListening();
  };
}

function removeAll(): void {
  for (const path of unfinished) rmSync(path, { force: true });
}

function onSignal(signal: NodeJS.Signals): void {
  process.off(signal, onSignal);
  // A program with a handler of its own may want the write to finish, as when it saves a last checkpoint.
  if (process.listenerCount(signal) > 0) return;
  removeAll();
  process.kill(process.pid, signal);
}

function listen(): void {
  process.on("exit", removeAll);
  // First in line, so that a `once` handler is still there to be counted.
  for (const signal of SIGNALS) process.prependListener(signal, onSignal);
}

function stopListening(): void {
  process.off("exit", removeAll);
  for (const signal of SIGNALS) process.off(signal, onSignal);
}

import { constants } from "node:os";
import type { ProgressBar } from "./progress.ts";

const SIGNALS = ["SIGINT", "SIGTERM"] as const;

/** Between `listen` and `close`, Ctrl-C aborts the signal and no longer ends the process. */
export function interruption(bar: ProgressBar): { signal: AbortSignal; listen(): void; close(): void } {
  const controller = new AbortController();
  // A repeat does not force an exit, because npm passes on a Ctrl-C that its child has already had.
  const stop = (name: NodeJS.Signals) => {
    if (controller.signal.aborted) return;
    bar.warn("Stopping, and saving a checkpoint.");
    process.exitCode = 128 + constants.signals[name];
    controller.abort();
  };
  return {
    signal: controller.signal,
    listen() {
      for (const name of SIGNALS) if (!process.listeners(name).includes(stop)) process.on(name, stop);
    },
    close() {
      for (const name of SIGNALS) process.off(name, stop);
    },
  };
}

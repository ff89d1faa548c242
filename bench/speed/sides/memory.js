import { readFileSync } from "node:fs";

/** This process's peak resident size. On Linux, `maxRSS` would start from that of the process that forked it. */
export const peakBytes = () =>
  1024 *
  (process.platform === "linux"
    ? Number(readFileSync("/proc/self/status", "utf8").match(/VmHWM:\s*(\d+)/)[1])
    : process.resourceUsage().maxRSS);

// Starts `parakeep serve`, and reads its use of memory and CPU, with its workers', from Linux's /proc.
import { spawn } from "node:child_process";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

const MAIN = fileURLToPath(new URL("../dist/cli/main.js", import.meta.url));
const TICKS_A_SECOND = 100;

export async function startServer(flags) {
  const child = spawn(process.execPath, [MAIN, "serve", "--port", "0", ...flags], {
    stdio: ["ignore", "pipe", "inherit"],
    env: { ...process.env, PARAKEEP_TOKEN: "" },
  });
  const url = await new Promise((resolve, reject) => {
    child.stdout.once("data", (line) => resolve(String(line).match(/http\S+/)[0]));
    child.once("exit", () => reject(new Error("The server did not start.")));
  });
  const read = (pid, file) => readFileSync(`/proc/${pid}/${file}`, "utf8");
  const family = (pid) => [pid, ...(read(pid, `task/${pid}/children`).match(/\d+/g) ?? []).flatMap(family)];
  const total = (measure) => family(child.pid).reduce((sum, pid) => sum + measure(pid), 0);
  const ticks = (pid) => {
    const [user, system] = read(pid, "stat").split(") ")[1].split(" ").slice(11, 13);
    return Number(user) + Number(system);
  };
  return {
    url,
    /** Resident sizes added up, so the pages that the processes share count for each. */
    megabytes: () => total((pid) => (read(pid, "status").match(/VmRSS:\s*(\d+)/)[1] * 1024) / 1e6),
    cpuSeconds: () => total(ticks) / TICKS_A_SECOND,
    stop: () => child.kill(),
  };
}

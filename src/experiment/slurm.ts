import { join } from "node:path";
import type { RuntimeOptions } from "../runtime/program.ts";

const quoted = (word: string) => (/^[\w./=-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`);

/** Rising numbers as `0-2,5`. */
function ranges(numbers: readonly number[]): string {
  const starts = numbers.filter((number) => !numbers.includes(number - 1));
  const ends = numbers.filter((number) => !numbers.includes(number + 1));
  return starts.map((start, i) => (start === ends[i] ? start : `${start}-${ends[i]}`)).join(",");
}

/** A script for sbatch, with a task for each job. `command` runs the grid, and `logs` is a folder that exists. */
export function arrayScript(
  jobs: readonly number[],
  command: readonly string[],
  logs: string,
  { threads = 2, device = "cpu" }: RuntimeOptions,
): string {
  return `#!/bin/sh
#SBATCH --job-name=parakeep
#SBATCH --array=${ranges(jobs)}
#SBATCH --cpus-per-task=${threads}${device === "cpu" ? "" : "\n#SBATCH --gres=gpu:1"}
#SBATCH --output="${join(logs.replaceAll("%", "%%"), "slurm-%A_%a.log")}"
# exec, so that the SIGTERM of a time limit or of scancel reaches the trainer, which then saves a checkpoint.
exec ${command.map(quoted).join(" ")} --threads "$SLURM_CPUS_PER_TASK" --task "$SLURM_ARRAY_TASK_ID"
`;
}

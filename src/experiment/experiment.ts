// What `parakeep experiment` does.
import { existsSync } from "node:fs";
import { mkdir } from "node:fs/promises";
import { basename, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { InputError } from "../errors.ts";
import { hasWordNet } from "../metrics/report.ts";
import type { RuntimeOptions } from "../runtime/program.ts";
import { type Grid, loadGrid } from "./grid.ts";
import { mayGoOn, runJob, type Sitting, tablesOf } from "./job.ts";
import { writeReport } from "./report.ts";
import { isFinished, type Job, jobsOf } from "./results.ts";
import { arrayScript } from "./slurm.ts";

export interface ExperimentOptions extends RuntimeOptions {
  /** Without it, nothing is run. */
  readonly data?: string;
  readonly runs?: string;
  readonly only?: readonly string[];
  readonly task?: number;
  readonly maxMinutes?: number;
}
type Hooks = Pick<Sitting, "signal" | "onProgress" | "onWarning">;

const runsOf = ({ folder }: Grid, { runs }: ExperimentOptions) => runs ?? join("runs", basename(resolve(folder)));

/** The chosen jobs that are not finished, and can be run. */
function pending(
  jobs: readonly Job[],
  data: string,
  { only, task }: ExperimentOptions,
  warn: Hooks["onWarning"],
): Job[] {
  const unknown = only?.find((start) => !jobs.some(({ name }) => name.startsWith(start)));
  if (unknown !== undefined) throw new InputError("bad-option", `No cell's name begins with "${unknown}".`);
  if (task !== undefined && task >= jobs.length)
    throw new InputError("bad-option", `The grid has no task ${task}: its last is ${jobs.length - 1}.`);
  const isChosen = ({ name, index }: Job) =>
    (task ?? index) === index && (only?.some((start) => name.startsWith(start)) ?? true);
  return jobs.filter((job) => {
    if (!isChosen(job) || isFinished(job)) return false;
    const { name, cell } = job;
    if (cell.folder && !("model" in cell.settings)) {
      warn(`${name} is not run: there is no model in ${cell.folder}.`);
      return false;
    }
    const missing = Object.values(tablesOf(cell, data)).find((path) => !existsSync(path));
    if (missing)
      throw new InputError("cannot-read", `${name} needs ${missing}, which does not exist. See parakeep prepare.`);
    if (job.stale) warn(`${job.file} was made with other settings, and will be replaced.`);
    return true;
  });
}

/** Runs what is not finished, then writes the report, unless it is one task of many. */
export async function experiment(path: string, options: ExperimentOptions, hooks: Hooks) {
  const { data, threads, device, maxMinutes = Number.POSITIVE_INFINITY } = options;
  const grid = await loadGrid(path);
  const jobs = await jobsOf(grid);
  const todo = data === undefined ? [] : pending(jobs, data, options, hooks.onWarning);
  if (data !== undefined && todo.length > 0) {
    const began = performance.now();
    const sitting: Sitting = {
      ...hooks,
      data,
      runs: runsOf(grid, options),
      bert: grid.bert,
      meteor: hasWordNet(hooks.onWarning),
      runtime: { threads, device },
      minutesLeft: () => maxMinutes - (performance.now() - began) / 60_000,
    };
    for (const job of todo) if (mayGoOn(sitting)) await runJob(job, sitting);
  }
  return {
    jobs: jobs.length,
    finished: jobs.filter(isFinished).length,
    paused: todo.filter((job) => !isFinished(job)).map(({ name }) => name),
    report: options.task === undefined ? await writeReport(grid, jobs) : null,
  };
}

/** A Slurm job array of what is not finished. Undefined if that is nothing. */
export async function slurmScript(path: string, data: string, options: ExperimentOptions, warn: Hooks["onWarning"]) {
  const grid = await loadGrid(path);
  const tasks = pending(await jobsOf(grid), data, options, warn).map(({ index }) => index);
  if (tasks.length === 0) return undefined;
  const runs = resolve(runsOf(grid, options));
  await mkdir(runs, { recursive: true });
  const { device, maxMinutes } = options;
  const command = [
    ...[process.execPath, fileURLToPath(new URL("../cli/main.js", import.meta.url)), "experiment", resolve(path)],
    ...["--data", resolve(data), "--runs", runs],
    ...(device ? ["--device", device] : []),
    ...(maxMinutes ? ["--max-minutes", `${maxMinutes}`] : []),
  ];
  return arrayScript(tasks, command, runs, options);
}

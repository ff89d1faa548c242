// The report's tables, in Markdown.
import { SETTINGS } from "../actions/settings.ts";
import { METRICS } from "../metrics/scores.ts";
import type { Cell } from "./grid.ts";
import { DATA_NAMES, type Published, TABLE_1, TABLE_2, TABLE_3, TABLE_4 } from "./published.ts";
import type { Job, StoredReport } from "./results.ts";
import { areAlike, average, dataOf, difference, intervalOf, mixOf, STANDARD_MIX, seedsOf, spread } from "./summary.ts";

const NOT_RUN = "not run";
const MODELS = ["Copy", "Lookup", "LSTM", "LSTM*", "TFM", "TFM*", "TFMEM", "TFMEM*"];

const unique = <T>(items: Iterable<T>) => [...new Set(items)];
const cellsOf = (jobs: readonly Job[]) => unique(jobs.map(({ cell }) => cell));
const count = (value: number) => Math.round(value).toLocaleString("en");

function markdown(header: readonly string[], rows: readonly (readonly string[])[]): string {
  const line = (row: readonly string[]) =>
    `| ${header.map((_, i) => row[i]?.replace(/[*|]/g, "\\$&") ?? "").join(" | ")} |`;
  return [header, header.map(() => "---"), ...rows].map(line).join("\n");
}

/** One of the paper's rows, by its key there, and the cells that stand beside it. */
type Entry = { title: string; key: string; cells: readonly Cell[]; actions?: string };

function ourRows(jobs: readonly Job[], cell: Cell, actions: string, { metrics }: Published): string[][] {
  const scores = (reports: readonly StoredReport[], note: string) => {
    const { low, high } = intervalOf(reports);
    const [first, ...rest] = metrics.map((metric) => {
      const { mean, deviation } = spread(reports, metric) ?? {};
      return (mean?.toFixed(2) ?? "-") + (deviation === undefined ? "" : `±${deviation.toFixed(2)}`);
    });
    return [count(reports[0]!.rows) + note, first!, `${low.toFixed(2)} to ${high.toFixed(2)}`, ...rest];
  };
  return cell.decodings.flatMap((decoding) => {
    const name = decoding === "beam" ? cell.name : `${cell.name}, ${decoding}`;
    const seeds = seedsOf(jobs, cell, actions, decoding);
    if (seeds.length === 0) return [[name, "", "", "", "", NOT_RUN]];
    const { parameters, pairsSeen } = seeds[0]!;
    const about = [
      parameters === undefined ? "no model" : `${(parameters / 1e6).toFixed(2)}M`,
      pairsSeen === undefined ? "-" : count(average(seeds.map((seed) => seed.pairsSeen ?? 0))),
      cell.baseline ? "-" : `${seeds.length}${seeds.length < cell.seeds.length ? ` of ${cell.seeds.length}` : ""}`,
    ];
    const unseen = seeds.flatMap(({ evaluation }) => evaluation.unseen ?? []);
    return [
      [
        name,
        ...about,
        ...scores(
          seeds.map(({ evaluation }) => evaluation),
          "",
        ),
      ],
      ["", "", "", "", ...(unseen.length > 0 ? scores(unseen, " unseen") : ["0 unseen"])],
    ];
  });
}

function comparison(jobs: readonly Job[], published: Published, title: string, entries: readonly Entry[]): string {
  const [first, ...rest] = published.metrics.map((metric) => METRICS[metric]);
  const rows = entries.flatMap(({ title, key, cells, actions = "optional" }) => {
    const [theirs, ...others] = published.rows[key]?.split(" ") ?? [];
    const ours = cells.flatMap((cell) => ourRows(jobs, cell, actions, published));
    if (!theirs && ours.length === 0) return [];
    return [
      ...(theirs ? [["the paper", "", "", theirs.includes("±") ? "5" : "-", "all", theirs, "", ...others]] : []),
      ...(ours.length > 0 ? ours : [["ours", "", "", "", "", NOT_RUN]]),
    ].map((row, i) => [i === 0 ? title : "", ...row]);
  });
  return markdown([title, "Run", "Size", "Pairs seen", "Seeds", "Rows", first!, "95% interval", ...rest], rows);
}

function byData(cells: readonly Cell[], tableFor: (data: string, own: Cell[]) => string): string {
  return unique([...Object.keys(DATA_NAMES), ...cells.map(dataOf)])
    .map(
      (data) =>
        `### ${DATA_NAMES[data] ?? data}\n\n${tableFor(
          data,
          cells.filter((cell) => dataOf(cell) === data),
        )}`,
    )
    .join("\n\n");
}

export const table1 = (jobs: readonly Job[]): string =>
  byData(
    cellsOf(jobs).filter(({ actions }) => `${actions}` !== "optional"),
    (data, own) => {
      const entries = SETTINGS.map((actions) => ({
        ...{ title: actions, key: `${data} ${actions}`, actions },
        cells: own.filter((cell) => cell.actions.includes(actions)),
      }));
      return comparison(jobs, TABLE_1, "Actions", entries);
    },
  );

export const mixCells = (jobs: readonly Job[]): Cell[] =>
  cellsOf(jobs).filter((cell) => cell.model === "TFM*" && dataOf(cell) === "quora1");

export function table2(jobs: readonly Job[]): string {
  const inTable4 = mixCells(jobs).filter((cell) => mixOf(cell) !== STANDARD_MIX);
  const cells = cellsOf(jobs).filter((cell) => cell.actions.includes("optional") && !inTable4.includes(cell));
  return byData(cells, (data, own) => {
    const entries = unique([...MODELS, ...own.map(({ model }) => model)]).map((model) => ({
      ...{ title: model, key: `${data} ${model}` },
      cells: own.filter((cell) => cell.model === model),
    }));
    return comparison(jobs, TABLE_2, "Model", entries);
  });
}

export const table3 = (job: Job | undefined): string =>
  markdown(
    ["Source", "Actions, by word", "The paper", job?.name ?? "Ours"],
    TABLE_3.map(({ source, letters, output }, i) => [
      source,
      letters,
      output!,
      job?.result?.cases?.outputs[i] ?? NOT_RUN,
    ]),
  );

export function table4(jobs: readonly Job[]): string {
  const cells = mixCells(jobs);
  const entries = unique([...Object.keys(TABLE_4.rows), ...cells.map(mixOf)]).map((mix) => ({
    ...{ title: mix, key: mix },
    cells: cells.filter((cell) => mixOf(cell) === mix),
  }));
  return comparison(jobs, TABLE_4, "Gold/copy/optional", entries);
}

/** Each cell with actions against the like one without, and each other mix against the paper's. */
export function differences(jobs: readonly Job[]): string {
  const cells = cellsOf(jobs);
  const isPlain = (cell: Cell) => cell.recipe?.network?.actions === "none";
  const rows = cells.flatMap((a) => {
    const isBase = (b: Cell) => isPlain(b) || (mixOf(a) !== STANDARD_MIX && mixOf(b) === STANDARD_MIX);
    return cells
      .filter((b) => !isPlain(a) && areAlike(a, b) && isBase(b))
      .map((b) => {
        const found = difference(jobs, a, b);
        if (!found) return [a.name, b.name, "", "", NOT_RUN];
        const { gap, margin, hasSeeds } = found;
        const beyond = `${gap > 0 ? "higher" : "lower"}${hasSeeds ? "" : ", but the seeds' noise is unknown"}`;
        return [
          a.name,
          b.name,
          gap.toFixed(2),
          `±${margin.toFixed(2)}`,
          Math.abs(gap) > margin ? beyond : "within the noise",
        ];
      });
  });
  return markdown(["Run", "Against", "Difference", "Margin", "Verdict"], rows);
}

// The paper's Figures 3 and 4, as SVG.
import * as Plot from "@observablehq/plot";
import { parseHTML } from "linkedom";
import { METRICS } from "../metrics/scores.ts";
import type { Cell } from "./grid.ts";
import { TABLE_2, TABLE_4 } from "./published.ts";
import type { Cases, Job } from "./results.ts";
import { areAlike, mixOf, seedsOf, spread } from "./summary.ts";
import { mixCells } from "./tables.ts";

const [WIDTH, HEIGHT] = [420, 340];

/** Side by side, on white, so that they can be read on a dark page too. */
function panels(plots: readonly Plot.PlotOptions[]): string {
  const { document } = parseHTML("<html></html>") as unknown as { document: NonNullable<Plot.PlotOptions["document"]> };
  const drawn = plots.map((options, i) => {
    const svg = Plot.plot({ document, width: WIDTH, height: HEIGHT, marginTop: 40, ...options });
    return `<g transform="translate(${i * WIDTH})">${svg}</g>`;
  });
  const size = `width="${plots.length * WIDTH}" height="${HEIGHT}"`;
  return `<svg xmlns="http://www.w3.org/2000/svg" ${size} color="black"><rect ${size} fill="white"/>${drawn.join("")}</svg>\n`;
}

const heading = (text: string) => Plot.text([text], { frameAnchor: "top", dy: -30, fontSize: 13 });

export const figure3 = ({ attention }: Cases): string =>
  panels(
    attention.map(({ piece, source, heads }) => {
      const cells = heads.flatMap((shares, head) => shares.map((share, at) => ({ head: head + 1, at, share })));
      const label = ({ share }: { share: number }) => (share < 0.05 ? "" : (100 * share).toFixed(0));
      const ink = ({ share }: { share: number }) => (share > 0.55 ? "white" : "black");
      return {
        marginLeft: 80,
        x: { label: "Head" },
        y: { label: null, tickFormat: (at: number) => source[at] },
        color: { scheme: "blues", domain: [0, 1] },
        marks: [
          Plot.cell(cells, { x: "head", y: "at", fill: "share" }),
          Plot.text(cells, { x: "head", y: "at", text: label, fill: ink }),
          heading(`Attention in percent, while writing "${piece}"`),
        ],
      };
    }),
  );

/** Undefined if no mix without copies has been run. */
export function figure4(jobs: readonly Job[]): string | undefined {
  const run = mixCells(jobs).filter((cell) => /^\d+\/0\/\d+$/.test(mixOf(cell)) && seedsOf(jobs, cell).length > 0);
  if (run.length === 0) return undefined;
  const plain = jobs.find(({ cell }) => cell.recipe?.network?.actions === "none" && areAlike(cell, run[0]!))?.cell;
  const optional = (mix: string) => Number(mix.split("/")[2]);

  return panels(
    (["ibleu08", "bleu4"] as const).map((metric) => {
      const of = (cell: Cell) =>
        spread(
          seedsOf(jobs, cell).map(({ evaluation }) => evaluation),
          metric,
        );
      const ours = run
        .map((cell) => ({ x: optional(mixOf(cell)), y: of(cell)!.mean, deviation: of(cell)!.deviation ?? 0 }))
        .sort((a, b) => a.x - b.x);
      const published = (row: string, at: number) => Number.parseFloat(row.split(" ")[at]!);
      const theirs = Object.entries(TABLE_4.rows)
        .filter(([mix]) => mix.includes("/0/"))
        .map(([mix, row]) => ({ x: optional(mix), y: published(row, TABLE_4.metrics.indexOf(metric)) }));
      const baselines = [
        {
          y: published(TABLE_2.rows["quora1 TFM"]!, TABLE_2.metrics.indexOf(metric)),
          name: "the paper's TFM",
          ink: "gray",
        },
        { y: plain && of(plain)?.mean, name: "our TFM", ink: "green" },
      ].filter(({ y }) => y !== undefined);
      return {
        marginBottom: 40,
        x: {
          domain: [0, 100],
          label: "Gold/optional examples, in percent",
          tickFormat: (x: number) => `${100 - x}/${x}`,
        },
        y: { label: null, grid: true, nice: true },
        color: { type: "identity" },
        marks: [
          Plot.ruleY(baselines, { y: "y", stroke: "ink", strokeDasharray: "5 4" }),
          // Side by side, since the two lines may nearly meet.
          Plot.text(baselines, {
            x: (_, i) => 2 + 33 * i,
            y: "y",
            text: "name",
            fill: "ink",
            textAnchor: "start",
            dy: -7,
          }),
          Plot.ruleX(ours, { x: "x", y1: (p) => p.y - p.deviation, y2: (p) => p.y + p.deviation, stroke: "steelblue" }),
          Plot.line(ours, { x: "x", y: "y", stroke: "steelblue", marker: "circle" }),
          Plot.dot(theirs, { x: "x", y: "y", stroke: "gray" }),
          heading(METRICS[metric]),
        ],
      };
    }),
  );
}

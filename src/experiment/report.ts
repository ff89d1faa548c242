import { rm } from "node:fs/promises";
import { join } from "node:path";
import { writeFileAtomic } from "../formats/atomic.ts";
import { figure3, figure4 } from "./figures.ts";
import type { Grid } from "./grid.ts";
import { isFinished, type Job } from "./results.ts";
import { differences, table1, table2, table3, table4 } from "./tables.ts";

const KEY = `Scores are in percent, as the mean over seeds ± their standard deviation. The interval is iBLEU-0.8's 95% \
bootstrap interval over test rows, averaged over seeds. Size counts parameters. A row is unseen if its preprocessed \
source is on neither side of any training pair. Lookup has no model: it returns a sentence that the training pairs \
link to the source, or else a copy. Decoding is plain beam search unless it is named.`;

/** Writes the report and its figures beside the grid, and gives the report's path. */
export async function writeReport({ folder, about }: Grid, jobs: readonly Job[]): Promise<string> {
  async function figure(number: number, svg: string | undefined, caption: string): Promise<string> {
    const file = `figure-${number}.svg`;
    await (svg ? writeFileAtomic(join(folder, file), svg) : rm(join(folder, file), { force: true }));
    return svg ? `![Figure ${number}](${file})\n\n${caption}` : "Not run.";
  }
  const study = jobs.find(({ result }) => result?.cases);
  const cases = study?.result?.cases;
  const signatures = new Set(jobs.flatMap(({ result }) => result?.evaluations.map(({ signature }) => signature) ?? []));
  const parts = [
    '# Our results beside those of "Action Controlled Paraphrasing"',
    ...(about ? [about.trim()] : []),
    `\`parakeep experiment\` wrote this page. ${jobs.filter(isFinished).length} of ${jobs.length} jobs are finished.`,
    KEY,
    ...[...signatures].map((signature) => `Signature: \`${signature}\``),
    "## Table 1: each setting of the actions",
    table1(jobs),
    "## Table 2: no marks",
    table2(jobs),
    "## Table 3: two examples",
    table3(study),
    "## Figure 3: cross-attention by head",
    await figure(
      3,
      cases && figure3(cases),
      `The second decoder layer of ${study?.name}, for Table 3's first two rows.`,
    ),
    "## Table 4: the training mix of TFM\\* on Quora1",
    table4(jobs),
    "## Figure 4: gold against optional examples",
    await figure(
      4,
      figure4(jobs),
      "Blue is our TFM\\*, with its deviation over seeds. Rings are the paper's, from its Table 4.",
    ),
    "## Differences in iBLEU-0.8",
    "The 95% margin has both runs' bootstrap error, unpaired, and their seeds' error. " +
      "A run with one seed borrows the largest deviation among those that train alike.",
    differences(jobs),
  ];
  const path = join(folder, "report.md");
  await writeFileAtomic(path, `${parts.join("\n\n")}\n`);
  return path;
}

import type { Report } from "./report.ts";
import { METRIC_NAMES, METRICS } from "./scores.ts";

/** A report for people to read: a line for each metric, then the row count and signature. */
export function formatReport(report: Report): string {
  const figure = (value: number | null) => (value?.toFixed(2) ?? "-").padStart(6);
  const line = (name: string, score: string, interval: string) => `${name.padEnd(9)}  ${score}  ${interval}`.trimEnd();
  const metrics = METRIC_NAMES.map((name) => {
    const interval = report.intervals?.[name];
    return line(
      METRICS[name],
      figure(report[name]),
      interval ? `${figure(interval.low)} to ${figure(interval.high)}` : "",
    );
  });
  const header = line("Metric", " Score", report.intervals ? "    95% interval" : "");
  return [header, ...metrics, "", `Rows: ${report.rows}`, `Signature: ${report.signature}`].join("\n");
}

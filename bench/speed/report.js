export const sum = (values) => values.reduce((a, b) => a + b, 0);
export const rounded = (value) => Number(value.toPrecision(3));

export function quantile(values, share) {
  const sorted = values.toSorted((a, b) => a - b);
  const at = share * (sorted.length - 1);
  return sorted[Math.floor(at)] * (1 - (at % 1)) + sorted[Math.ceil(at)] * (at % 1);
}

/** The median, with the quartiles in brackets. */
export function spread(values) {
  const [low, median, high] = [0.25, 0.5, 0.75].map((share) => rounded(quantile(values, share)));
  return `${median} (${low}–${high})`;
}

/** Prints a Markdown table of rows that have the same keys. */
export function printTable(rows) {
  if (rows.length === 0) return;
  const lines = [Object.keys(rows[0]), ...rows.map((row) => Object.values(row).map(String))];
  const widths = lines[0].map((_, i) => Math.max(...lines.map((cells) => cells[i].length)));
  const rule = widths.map((width) => "-".repeat(width));
  console.log();
  for (const cells of lines.toSpliced(1, 0, rule))
    console.log(`| ${cells.map((cell, i) => cell.padEnd(widths[i])).join(" | ")} |`);
}

export const printTitle = (title) => console.log(`\n## ${title}`);

const timesOf = ({ replies }) => replies.map(({ milliseconds, count }) => milliseconds / count);
const meanOf = ({ replies }) =>
  sum(replies.map(({ milliseconds }) => milliseconds)) / sum(replies.map(({ count }) => count));

/**
 * Prints each side's time for one `unit`, with the columns of `more`, and then each of ours against each peer.
 * A reply says that `count` units took `milliseconds`.
 */
export function printRace(results, unit, more = () => ({})) {
  printTable(
    results.map((side) => ({
      Side: side.ready.version ? `${side.name} (${side.ready.version})` : side.name,
      [`ms a ${unit}: median (quartiles)`]: spread(timesOf(side)),
      [`${unit}s a second`]: rounded(1000 / meanOf(side)),
      ...more(side),
    })),
  );
  const isOurs = ({ name }) => name.startsWith("Parakeep");
  const peers = results.filter((side) => !isOurs(side));
  printTable(
    results.filter(isOurs).flatMap((ours) =>
      peers.map((peer) => ({
        Side: ours.name,
        Against: peer.name,
        "Times as fast, by turn": spread(timesOf(peer).map((time, turn) => time / timesOf(ours)[turn])),
        "In total": rounded(meanOf(peer) / meanOf(ours)),
      })),
    ),
  );
}

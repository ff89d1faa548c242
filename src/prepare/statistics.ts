// The paper's Table 5, and how much of each held-out split can be had from another. All of it is after preprocessing.
import { asScored } from "../evaluate/evaluate.ts";
import type { Pair } from "../formats/pairs.ts";
import type { WordPiece } from "../text/wordpiece.ts";
import type { Splits } from "./splits.ts";

const COMPARED = [
  ["valid", "train"],
  ["test", "train"],
  ["test", "valid"],
] as const;

/** In percent of the rows: those whose pair is in `other`, whose source is a source there, or is on either side. */
function overlapOf(rows: readonly Pair[], other: readonly Pair[]) {
  const joined = ({ source, target }: Pair) => `${source}\t${target}`;
  const [pairs, sources] = [new Set(other.map(joined)), new Set(other.map(({ source }) => source))];
  const targets = new Set(other.map(({ target }) => target));
  const share = (found: (pair: Pair) => boolean) => (100 * rows.filter(found).length) / rows.length;
  return {
    pairs: share((pair) => pairs.has(joined(pair))),
    sources: share(({ source }) => sources.has(source)),
    seen: share(({ source }) => sources.has(source) || targets.has(source)),
  };
}

export function statisticsOf(data: string, splits: Splits, tokenizer: WordPiece) {
  const { train, valid, test } = splits;
  const lengths = [...train, ...valid, ...test].flatMap(({ source, target }) =>
    [source, target].map((text) => tokenizer.read(text).ids.length),
  );
  return {
    data,
    train: train.length,
    valid: valid.length,
    test: test.length,
    pieces: {
      max: lengths.reduce((a, b) => Math.max(a, b)),
      min: lengths.reduce((a, b) => Math.min(a, b)),
      mean: lengths.reduce((a, b) => a + b) / lengths.length,
    },
    overlap: COMPARED.map(([of, inside]) => ({
      of,
      in: inside,
      ...overlapOf(asScored(splits[of], tokenizer), asScored(splits[inside], tokenizer)),
    })),
  };
}
export type Statistics = ReturnType<typeof statisticsOf>;

function aligned(rows: readonly (readonly (string | number)[])[]): string {
  const widths = rows[0]!.map((_, i) => Math.max(...rows.map((row) => `${row[i]}`.length)));
  const padded = (cell: string | number, i: number) => `${cell}`[i === 0 ? "padEnd" : "padStart"](widths[i]!);
  return rows.map((row) => row.map(padded).join("  ")).join("\n");
}

export function formatStatistics(all: readonly Statistics[]): string {
  const sizes = all.map(({ data, train, valid, test, pieces: { max, min, mean } }) => [
    data,
    train,
    valid,
    test,
    max,
    min,
    mean.toFixed(2),
  ]);
  const overlaps = all.flatMap(({ data, overlap }) =>
    overlap.map((row) => [
      `${data}: ${row.of} in ${row.in}`,
      ...[row.pairs, row.sources, row.seen].map((share) => `${share.toFixed(1)}%`),
    ]),
  );
  return [
    aligned([["Table 5", "Train", "Valid", "Test", "Max pieces", "Min", "Mean"], ...sizes]),
    aligned([["Overlap", "Pairs", "Sources", "Sources, on either side"], ...overlaps]),
  ].join("\n\n");
}

// What can be had from the training pairs by memory alone. Texts here are as they are scored.
import type { Pair } from "../formats/pairs.ts";
import { type Report, score } from "../metrics/report.ts";
import type { Row } from "../metrics/scores.ts";

/** `unseen` is null if every row is seen. */
export type Evaluation = Report & { readonly unseen?: Report | null };

/** Given the training pairs, also scores the rows whose source is on neither side of any. */
export async function scoreWithUnseen(
  rows: readonly Row[],
  train: readonly Pair[] | undefined,
  meteor: boolean,
): Promise<Evaluation> {
  const report = await score(rows, { meteor });
  if (!train) return report;
  const seen = new Set(train.flatMap(({ source, target }) => [source, target]));
  const unseen = rows.filter(({ source }) => !seen.has(source));
  return { ...report, unseen: unseen.length > 0 ? await score(unseen, { meteor }) : null };
}

/**
 * The baseline with no model. Chains of training pairs join sentences into clusters. A source gets another sentence
 * of its cluster, or else comes back as it is. A test pair is a link that training lacks, so the first choice is a
 * sentence that is not yet paired with the source, and then one that is in most pairs.
 */
export function lookupTable(train: readonly Pair[]): (source: string) => string {
  const partners = new Map<string, string[]>();
  const link = (from: string, to: string) => (partners.get(from) ?? partners.set(from, []).get(from)!).push(to);
  for (const { source, target } of train) {
    link(source, target);
    link(target, source);
  }
  const clusters = new Map<string, string[]>();
  for (const first of partners.keys()) {
    if (clusters.has(first)) continue;
    const members = new Set([first]);
    for (const member of members) for (const partner of partners.get(member)!) members.add(partner);
    const ranked = [...members].sort((a, b) => partners.get(b)!.length - partners.get(a)!.length);
    for (const member of members) clusters.set(member, ranked);
  }
  return (source) => {
    const others = clusters.get(source)?.filter((member) => member !== source) ?? [];
    return others.find((member) => !partners.get(source)!.includes(member)) ?? others[0] ?? source;
  };
}

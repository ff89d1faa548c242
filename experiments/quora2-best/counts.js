export function countsOf(items) {
  const counts = new Map();
  for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1);
  return counts;
}

/** How many pairs each sentence is in, on either side. */
export const sentenceCounts = (pairs) => countsOf(pairs.flatMap(({ source, target }) => [source, target]));

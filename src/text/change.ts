export function longestCommonSubsequence(a: readonly string[], b: readonly string[]): number {
  const lengths = new Array<number>(b.length + 1).fill(0);
  for (const token of a) {
    let diagonal = 0;
    for (let j = 1; j <= b.length; j++) {
      const above = lengths[j]!;
      lengths[j] = token === b[j - 1] ? diagonal + 1 : Math.max(above, lengths[j - 1]!);
      diagonal = above;
    }
  }
  return lengths[b.length]!;
}

/** The share of the source's words that are replaced or moved: those outside the longest common subsequence. */
export const shareChanged = (source: readonly string[], output: readonly string[]): number =>
  source.length === 0 ? 0 : 1 - longestCommonSubsequence(source, output) / source.length;

/** The share of the source's words that are replaced or moved: those outside the longest common subsequence. */
export function shareChanged(source: readonly string[], output: readonly string[]): number {
  const lengths = new Array<number>(output.length + 1).fill(0);
  for (const word of source) {
    let diagonal = 0;
    for (let j = 1; j <= output.length; j++) {
      const above = lengths[j]!;
      lengths[j] = word === output[j - 1] ? diagonal + 1 : Math.max(above, lengths[j - 1]!);
      diagonal = above;
    }
  }
  return source.length === 0 ? 0 : 1 - lengths[output.length]! / source.length;
}

/**
 * The candidate that does best on average if each sample in turn were the reference (minimum Bayes risk). A candidate
 * that is itself one of the samples is not judged against itself. Ties go to the earlier one.
 */
export function consensus<T>(
  candidates: readonly T[],
  samples: readonly T[],
  utilityOf: (candidate: T) => (reference: T) => number,
): T | undefined {
  const expected = candidates.map((candidate) => {
    const utility = utilityOf(candidate);
    const others = samples.filter((sample) => sample !== candidate);
    return others.reduce((total, sample) => total + utility(sample), 0) / others.length;
  });
  return candidates[expected.indexOf(Math.max(...expected))];
}

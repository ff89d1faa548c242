/**
 * The candidate that does best if each reference were the true one, in proportion to its weight (minimum Bayes risk).
 * Ties go to the earlier one.
 */
export function consensus<Candidate, Reference extends { readonly weight: number }>(
  candidates: readonly Candidate[],
  references: readonly Reference[],
  utilityOf: (candidate: Candidate) => (reference: Reference) => number,
): Candidate | undefined {
  const expected = candidates.map((candidate) => {
    const utility = utilityOf(candidate);
    return references.reduce((total, reference) => total + reference.weight * utility(reference), 0);
  });
  return candidates[expected.indexOf(Math.max(...expected))];
}

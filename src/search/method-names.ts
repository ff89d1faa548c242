/** The ways in which `evaluate` turns a model's probabilities into one output. docs/paper.md explains them. */
export const METHODS = ["beam", "no-copy", "sample", "consensus", "action-search"] as const;
export type Method = (typeof METHODS)[number];

export type { Adversarial, AdversarialOptions } from "./augment/adversarial.ts";
export type { AugmentOptions } from "./augment/augment.ts";
export type { Entity, Example } from "./augment/example.ts";
export { InputError } from "./errors.ts";
export { Paraphraser } from "./library/paraphraser.ts";
export type { Alternative, AlternativesOptions } from "./paraphraser/alternatives.ts";
export type { Item, LoadOptions, Mark, ParaphraseManyOptions, ParaphraseOptions } from "./paraphraser/options.ts";
export type { Candidate, Result } from "./paraphraser/result.ts";
export type { Span } from "./text/span.ts";

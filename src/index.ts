export { InputError } from "./errors.ts";
export type { Alternative, AlternativesOptions } from "./paraphraser/alternatives.ts";
export type { Item, LoadOptions, Mark, ParaphraseManyOptions, ParaphraseOptions } from "./paraphraser/options.ts";
export { Paraphraser } from "./paraphraser/paraphraser.ts";
export type { Candidate, Result } from "./paraphraser/result.ts";
export type { Span } from "./text/span.ts";

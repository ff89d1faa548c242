export { type Preprocessed, type Preprocessor, paperPreprocessor } from "../text/paper-preprocessing.ts";
export { type Report, type ScoreOptions, score, scoreEach } from "./report.ts";
export type { Row, Scores } from "./scores.ts";

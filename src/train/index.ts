export type { TrainOptions, TrainProgress, TrainResult } from "./options.ts";
export { train } from "./train.ts";

import type { Random } from "../random.ts";
import type { Action } from "./action.ts";

/** The five ways to mark a whole test set, in the order of the paper's Table 1. */
export const SETTINGS = ["random", "keep", "change", "optional", "oracle"] as const;
export type Setting = (typeof SETTINGS)[number];

/** Only `oracle` looks at what the gold actions are. */
export function actionsUnder(setting: Setting, gold: readonly Action[], random: Random): Action[] {
  if (setting === "oracle") return [...gold];
  return gold.map(() => (setting === "random" ? (random() < 0.5 ? "keep" : "change") : setting));
}

import { stemOf } from "../text/stem.ts";
import { fold } from "../text/words.ts";

/** What is to happen to a word of the source: the paper's K, P and O. */
export type Action = "keep" | "change" | "optional";

/** In the order of the action embedding's rows. */
export const ACTIONS: readonly Action[] = ["optional", "keep", "change"];

export const LETTERS: Readonly<Record<Action, string>> = { keep: "K", change: "P", optional: "O" };

/** The paper's Algorithm 1, ignoring case: a source word is Keep if the target has it, and Change otherwise. */
export function actionsFrom(source: readonly string[], target: readonly string[]): Action[] {
  const reused = new Set(target.map(fold));
  return source.map((word) => (reused.has(fold(word)) ? "keep" : "change"));
}

/** Algorithm 1, except that a word which the target merely inflects is Optional: to a user, that is no change. */
export function goldActions(source: readonly string[], target: readonly string[]): Action[] {
  const stems = new Set(target.map(stemOf));
  return actionsFrom(source, target).map((action, i) =>
    action === "change" && stems.has(stemOf(source[i]!)) ? "optional" : action,
  );
}

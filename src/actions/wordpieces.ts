// Actions as the paper has them: one for each of BERT's pieces.
import type { WordPiece } from "../text/wordpiece.ts";
import { ACTIONS, type Action } from "./action.ts";

/** Algorithm 1. */
export const pieceActions = (source: readonly number[], target: readonly number[]): Action[] =>
  source.map((id) => (target.includes(id) ? "keep" : "change"));

/** The encoder's input. `[CLS]` is always Change and `[SEP]` always Keep, as only the second is in a target. */
export function markedPieces(tokenizer: WordPiece, ids: readonly number[], actions: readonly Action[]) {
  const spelt = ids.map((id) => tokenizer.rowsOf(id));
  const all: Action[] = ["change", ...spelt.flatMap((rows, i) => rows.map(() => actions[i]!)), "keep"];
  return {
    ids: [tokenizer.start, ...spelt.flat(), tokenizer.end],
    actions: all.map((action) => ACTIONS.indexOf(action)),
  };
}

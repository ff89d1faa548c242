import { markedPieces, pieceActions } from "../actions/wordpieces.ts";
import type { Pair } from "../formats/pairs.ts";
import { PAPER_PIECES } from "../text/paper-preprocessing.ts";
import type { WordPiece } from "../text/wordpiece.ts";
import type { Task } from "./task.ts";

/** A row for one of the paper's models: stemmed and cut, with an action for each piece. */
export function paperTask(pair: Pair, tokenizer: WordPiece): Task {
  const [{ ids, scored }, target] = [tokenizer.read(pair.source), tokenizer.read(pair.target)];
  const copy = tokenizer.targetOf(ids);
  return {
    target: target.scored,
    gold: pieceActions(ids, target.ids),
    prompt: {
      source: scored,
      copy,
      // A piece that the model must spell with several still counts as one.
      maxLength: PAPER_PIECES + copy.length - ids.length,
      marked: (actions) => markedPieces(tokenizer, ids, actions),
      actionsFor: (output) =>
        ids.map((id) => (tokenizer.rowsOf(id).every((row) => output.includes(row)) ? "keep" : "change")),
      textOf: (output) => tokenizer.textOf(output),
    },
  };
}

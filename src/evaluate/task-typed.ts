import { goldActions } from "../actions/action.ts";
import { InputError } from "../errors.ts";
import type { Pair } from "../formats/pairs.ts";
import { MAX_PIECES } from "../models/feeds.ts";
import { render } from "../paraphraser/render.ts";
import { piecesOf, readSentence } from "../paraphraser/sentence.ts";
import type { Tokenizer } from "../text/tokenizer.ts";
import { findWords } from "../text/words.ts";
import type { Task } from "./task.ts";

const wordsOf = (text: string) => findWords(text).map((word) => word.text);

/** A row for a T5: as typed, with an action for each word, and sentinels for what it cannot spell. */
export function typedTask({ source, target }: Pair, tokenizer: Tokenizer): Task {
  const words = findWords(source).map((word) => ({ ...word, action: "optional" as const }));
  const sentence = readSentence({ text: source, words, keeps: [] }, tokenizer);
  if (!sentence || sentence.ids.length > MAX_PIECES) {
    const message = `The source that begins "${source.slice(0, 50)}" is too long: the model reads ${MAX_PIECES} pieces.`;
    throw new InputError("too-long", message);
  }
  const goldFor = (text: string) => goldActions(wordsOf(source), wordsOf(text));
  // A sentinel that the source does not have stands for nothing.
  const isMeant = (piece: number) => tokenizer.sentinels.indexOf(piece) < sentence.shields.length;
  const textOf = (output: readonly number[]) => render(output.filter(isMeant), sentence, tokenizer).text;
  return {
    target,
    gold: goldFor(target),
    prompt: {
      source,
      copy: sentence.ids,
      maxLength: Math.min(MAX_PIECES, 2 * sentence.ids.length + 8),
      marked: (actions) => piecesOf(sentence, actions),
      actionsFor: (output) => goldFor(textOf(output)),
      textOf,
    },
  };
}

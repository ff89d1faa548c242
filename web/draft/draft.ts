import { findPhrase } from "../../src/text/find.ts";
import { findWords } from "../../src/text/words.ts";
import type { Mark } from "./marks.ts";

/** The writer's choice for one sentence: a candidate, and its text once words in it have been swapped. */
export type Pick = { readonly index: number; readonly text?: string };

/** All that the writer has done, and so all that undo restores. */
export interface Draft {
  readonly text: string;
  readonly marks: readonly Mark[];
  readonly strength: number | undefined;
  readonly soft: boolean;
  /** By the `key` of a line. */
  readonly picks: Readonly<Record<string, Pick>>;
}

/** Changes with the same `run`, in quick succession, are undone together. */
export type Edit = (change: Partial<Draft>, run?: string) => void;

export const EMPTY: Draft = { text: "", marks: [], strength: undefined, soft: false, picks: {} };

function example(title: string, text: string, keep: string[], change: string[]) {
  const marked = (phrases: string[], action: Mark["action"]) =>
    phrases.map((phrase) => ({ ...findPhrase(phrase, text, findWords(text))[0]!, action }));
  const marks = [...marked(keep, "keep"), ...marked(change, "change")].sort((a, b) => a.start - b.start);
  return { title, text, marks };
}

export const EXAMPLES = [
  example(
    "An email",
    "Thank you for sending the quarterly report so quickly. We need more time to check the figures. " +
      "Could we move our meeting to Thursday?",
    ["quarterly report"],
    ["quickly", "check"],
  ),
  example(
    "An abstract",
    "Our results show that regular exercise improves working memory in older adults. " +
      "However, the effect was small, and further research is needed.",
    ["working memory"],
    ["show", "needed"],
  ),
  example(
    "An app’s message",
    "Hello {name}, we could not charge your credit card. Please update your details before 3 May.",
    ["credit card"],
    ["details"],
  ),
  example("A question", "How can I improve my English?", ["English"], ["improve"]),
];

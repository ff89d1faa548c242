import type { Reason } from "../../src/paraphraser/result.ts";
import { within } from "../../src/text/find.ts";
import type { Span } from "../../src/text/span.ts";
import { findWords } from "../../src/text/words.ts";
import type { Draft } from "./draft.ts";
import type { Line } from "./lines.ts";

export type Note = { readonly what: string; readonly why: string };

const CAUSES: Readonly<Record<Reason, string>> = {
  "all-kept": "Every word is marked Keep.",
  "not-prose": "It is not part of a sentence.",
  "not-english": "It does not look like English.",
  protected: "It is a link, code or a placeholder, or has characters that the model cannot write.",
  "too-long": "The sentence is too long. Try splitting it.",
  "no-safe-rewrite": "No rewording was found that keeps the meaning. Try other marks, or another strength.",
  soft: "In soft mode, marks are only hints and copies are allowed.",
};

const because = (reason: Reason = "") => CAUSES[reason] ?? `Reason: ${reason}.`;
const quoted = (text: string) => `“${text.length > 48 ? `${text.slice(0, 47).trimEnd()}…` : text}”`;

/** What the model did not do in a sentence, less what the writer has since done by hand. */
export function notesOn({ candidate, text, source }: Line): Note[] {
  const count = (word: string, where: string) => findWords(where).filter((other) => other.text === word).length;
  const notes = candidate.unmet
    .filter((mark) => count(mark.text, text) === count(mark.text, candidate.text))
    .map(({ action, text, reason }) => ({ what: `Could not ${action} ${quoted(text)}.`, why: because(reason) }));
  if (!candidate.unchanged || text !== source) return notes;
  return [{ what: `Left ${quoted(source)} unchanged.`, why: because(candidate.reason) }, ...notes];
}

/** Notes on what lies outside the sentences, and so was never sent. */
export function notesOutside({ text, marks }: Draft, sentences: readonly Span[]): Note[] {
  if (sentences.length === 0) return [{ what: "Left the text unchanged.", why: "It has no sentences to reword." }];
  return marks
    .filter((mark) => mark.action === "change" && within(sentences, mark).length === 0)
    .map(({ start, end }) => ({
      what: `Could not change ${quoted(text.slice(start, end))}.`,
      why: because("not-prose"),
    }));
}

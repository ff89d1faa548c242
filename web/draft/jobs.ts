import type { Call } from "../../src/server/calls.ts";
import { within } from "../../src/text/find.ts";
import { findSentences } from "../../src/text/sentences.ts";
import { merge, type Span, shift } from "../../src/text/span.ts";
import type { Draft } from "./draft.ts";

/** One sentence's request. Its `key` does not depend on where the sentence is, so an edit elsewhere leaves it be. */
export type Job = Span & {
  readonly key: string;
  /** Where in the draft the spans of the request and its result count from. */
  readonly origin: number;
  readonly call: Extract<Call, { method: "paraphrase" }>;
};

const CANDIDATES = 4;

export function jobsOf({ text, marks, strength, soft }: Omit<Draft, "picks">): Job[] {
  const sentences = findSentences(text);
  const joining = marks.filter((mark) => mark.action === "keep" && within(sentences, mark).length > 0);
  return merge([...sentences, ...joining]).map((span) => {
    const sentence = text.slice(span.start, span.end);
    // A sentence that is wrapped in a block quote needs its first line's marker too, or it would read as two.
    const quote = /\n([ \t]*>[> \t]*)/.exec(sentence)?.[1] ?? "";
    const origin = span.start - quote.length;
    const marked = (action: string) =>
      within(marks, span)
        .filter((mark) => mark.action === action)
        .map(({ start, end }) => shift({ start: Math.max(start, span.start), end: Math.min(end, span.end) }, -origin));
    const own = { text: quote + sentence, keep: marked("keep"), change: marked("change") };
    const body = { ...own, strength, soft, n: CANDIDATES, attention: true };
    return { ...span, origin, key: JSON.stringify(body), call: { method: "paraphrase", body } };
  });
}

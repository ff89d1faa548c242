import type { Call } from "../../src/server/calls.ts";
import { within } from "../../src/text/find.ts";
import { findSentences } from "../../src/text/sentences.ts";
import { merge, type Span, shift } from "../../src/text/span.ts";
import type { Draft } from "./draft.ts";

/** One sentence's request. Its `key` does not depend on where the sentence is, so an edit elsewhere leaves it be. */
export type Job = Span & { readonly key: string; readonly call: Extract<Call, { method: "paraphrase" }> };

const CANDIDATES = 4;

export function jobsOf({ text, marks, strength, soft }: Omit<Draft, "picks">): Job[] {
  const sentences = findSentences(text);
  const joining = marks.filter((mark) => mark.action === "keep" && within(sentences, mark).length > 0);
  return merge([...sentences, ...joining]).map((span) => {
    const marked = (action: string) =>
      within(marks, span)
        .filter((mark) => mark.action === action)
        .map(({ start, end }) =>
          shift({ start: Math.max(start, span.start), end: Math.min(end, span.end) }, -span.start),
        );
    const own = { text: text.slice(span.start, span.end), keep: marked("keep"), change: marked("change") };
    const body = { ...own, strength, soft, n: CANDIDATES, attention: true };
    return { ...span, key: JSON.stringify(body), call: { method: "paraphrase", body } };
  });
}

import { within } from "../text/find.ts";
import { type Span, shift } from "../text/span.ts";
import type { Marked } from "./marks.ts";
import type { Candidate, Reason, Result } from "./result.ts";

/** The source itself as a candidate. */
export function unchanged({ text, words, keeps }: Marked, reason: Reason): Candidate {
  return {
    text,
    score: 0,
    unchanged: true,
    reason,
    kept: keeps.map((keep) => ({ source: keep, output: { ...keep } })),
    unmet: words
      .filter(({ action }) => action === "change")
      .map(({ start, end, text }) => ({ start, end, action: "change", text, reason })),
  };
}

/** Joins one candidate for each sentence, with the text between them as typed. */
function joined(marked: Marked, parts: readonly (Span & { candidate: Candidate })[]): Candidate {
  // Marks outside the sentences are met, or not, by what stays as it is.
  const outside = (span: Span) => within(parts, span).length === 0;
  const rest = unchanged(
    { ...marked, words: marked.words.filter(outside), keeps: marked.keeps.filter(outside) },
    "not-prose",
  );
  const kept: Candidate["kept"] = [];
  const { unmet } = rest;
  let [text, at, score, next] = ["", 0, 0, 0];
  const copyUpTo = (end: number) => {
    for (; next < rest.kept.length && rest.kept[next]!.source.start < end; next++) {
      const { source } = rest.kept[next]!;
      kept.push({ source, output: shift(source, text.length - at) });
    }
    text += marked.text.slice(at, end);
  };
  for (const { start, end, candidate } of parts) {
    copyUpTo(start);
    for (const { source, output } of candidate.kept) {
      kept.push({ source: shift(source, start), output: shift(output, text.length) });
    }
    for (const mark of candidate.unmet) unmet.push({ ...mark, ...shift(mark, start) });
    text += candidate.text;
    score += candidate.score / parts.length;
    at = end;
  }
  copyUpTo(marked.text.length);
  unmet.sort((a, b) => a.start - b.start);
  const why = text === marked.text ? { reason: parts[0]?.candidate.reason ?? "not-prose" } : {};
  return { text, score, unchanged: text === marked.text, ...why, kept, unmet };
}

/** Candidate i of the whole text joins each sentence's candidate i, or its last. */
export function assemble(marked: Marked, sentences: Result["sentences"]): Result {
  const count = sentences.reduce((most, { candidates }) => Math.max(most, candidates.length), 1);
  const candidates = Array.from({ length: count }, (_, i) =>
    joined(
      marked,
      sentences.map(({ start, end, candidates }) => ({ start, end, candidate: candidates[i] ?? candidates.at(-1)! })),
    ),
  );
  return { source: marked.text, candidates, sentences };
}

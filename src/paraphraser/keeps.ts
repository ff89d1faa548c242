import { findPhrase } from "../text/find.ts";
import { contains, overlaps, type Span, shift } from "../text/span.ts";
import { straighten } from "../text/tokenizer.ts";
import { findWords } from "../text/words.ts";
import type { Marked } from "./marks.ts";
import type { Candidate } from "./result.ts";
import { keptStretches } from "./sentence.ts";

const plain = (text: string) => straighten(text).replace(/\s+/g, " ");

/** The typed text as it may stand in the output, if `found` is that: only a sentence's first capital may differ. */
function asTyped(typed: string, found: string, wasFirst: boolean, isFirst: boolean): string | undefined {
  const initial = /[\p{L}\p{N}]/u;
  return [
    typed,
    isFirst ? typed.replace(initial, (letter) => letter.toUpperCase()) : typed,
    wasFirst && !isFirst ? typed.replace(initial, (letter) => letter.toLowerCase()) : typed,
  ].find((form) => form.length === typed.length && plain(form) === plain(found));
}

/** Finds each Keep mark in an output, and gives it back its own white space and quotes. */
export function placeKeeps(source: Marked, output: string): Pick<Candidate, "text" | "kept"> & { lost: Span[] } {
  const words = source.keeps.length > 0 ? findWords(output) : [];
  const opens = (span: Span, [first]: readonly Span[]) => first !== undefined && overlaps(span, first);
  const placed: { from: Span; to: Span; text: string }[] = [];
  // The longest first, so that "card" does not take the place of "credit card".
  for (const from of keptStretches(source).sort((a, b) => b.end - b.start - (a.end - a.start))) {
    const typed = source.text.slice(from.start, from.end);
    const offset = (span: Span) => Math.abs(span.start / output.length - from.start / source.text.length);
    const [nearest] = findPhrase(typed, output, words)
      .filter((to) => !placed.some((other) => overlaps(other.to, to)))
      .sort((a, b) => offset(a) - offset(b))
      .flatMap((to) => {
        const text = asTyped(typed, output.slice(to.start, to.end), opens(from, source.words), opens(to, words));
        return text === undefined ? [] : [{ from, to, text }];
      });
    if (nearest) placed.push(nearest);
  }

  let [text, at] = ["", 0];
  const moves = placed
    .sort((a, b) => a.to.start - b.to.start)
    .map(({ from, to, text: typed }) => {
      text += output.slice(at, to.start) + typed;
      at = to.end;
      return { from, by: text.length - from.end };
    });
  const [kept, lost]: [Candidate["kept"], Span[]] = [[], []];
  for (const keep of source.keeps) {
    const move = moves.find(({ from }) => contains(from, keep));
    if (move) kept.push({ source: keep, output: shift(keep, move.by) });
    else lost.push(keep);
  }
  return { text: text + output.slice(at), kept, lost };
}

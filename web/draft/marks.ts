import { diffArrays } from "diff";
import type { Action } from "../../src/actions/action.ts";
import { firstEndingAfter, within } from "../../src/text/find.ts";
import { contains, overlaps, type Span } from "../../src/text/span.ts";
import { findWords } from "../../src/text/words.ts";

/** It runs from the start of a word to the end of one. A text's marks are in order, and do not overlap. */
export type Mark = Span & { readonly action: "keep" | "change" };

export const NEXT: Readonly<Record<Action, Action>> = { optional: "keep", keep: "change", change: "optional" };
export const NAMES: Readonly<Record<Action, string>> = { optional: "Optional", keep: "Keep", change: "Change" };

/** The whole words that a selection touches. A caret means its word, or the marked phrase that the word is in. */
export function targetOf(selection: Span, words: readonly Span[], marks: readonly Mark[]): Span | undefined {
  if (selection.start < selection.end) {
    const touched = within(words, selection);
    return touched[0] && { start: touched[0].start, end: touched.at(-1)!.end };
  }
  return [...marks, ...words].find((span) => contains(span, selection));
}

export const actionOf = (span: Span, marks: readonly Mark[]): Action =>
  marks.find((mark) => contains(mark, span))?.action ?? "optional";

/** The marks with a span set to an action. A phrase that it cuts into stays marked in its other words. */
export function withAction(marks: readonly Mark[], span: Span, action: Action, words: readonly Span[]): Mark[] {
  const rest = marks.flatMap((mark) => {
    if (!overlaps(mark, span)) return [mark];
    const inside = within(words, mark);
    return [inside.filter(({ end }) => end <= span.start), inside.filter(({ start }) => start >= span.end)]
      .filter((side) => side.length > 0)
      .map((side) => ({ action: mark.action, start: side[0]!.start, end: side.at(-1)!.end }));
  });
  if (action !== "optional") rest.push({ action, start: span.start, end: span.end });
  return rest.sort((a, b) => a.start - b.start);
}

/** Past this many words of difference, it is another text. */
const MOST_EDITS = 500;

/** For each word of a text, its index in another, if it is still there. */
export function align(before: readonly string[], after: readonly string[]): (number | undefined)[] {
  const places: (number | undefined)[] = before.map(() => undefined);
  let [from, to] = [0, 0];
  for (const { added, removed, count } of diffArrays([...before], [...after], { maxEditLength: MOST_EDITS }) ?? []) {
    if (!added && !removed) for (let i = 0; i < count; i++) places[from + i] = to + i;
    if (!added) from += count;
    if (!removed) to += count;
  }
  return places;
}

/** Where spans of whole words are after an edit that ended at `caret`. One whose own text was edited is dropped. */
export function follow<T extends Span>(spans: readonly T[], before: string, after: string, caret = after.length): T[] {
  if (spans.length === 0) return [];
  const [old, fresh] = [findWords(before), findWords(after)];
  // Only the caret tells which "very" of "very very" is new.
  let tail = 0;
  const isUntouched = (at: number) => (fresh.at(at)?.start ?? -1) >= caret && fresh.at(at)!.text === old.at(at)?.text;
  while (isUntouched(-1 - tail)) tail++;
  const head = (words: typeof old) => words.slice(0, words.length - tail).map(({ text }) => text);
  const places = align(head(old), head(fresh));
  for (let i = tail; i > 0; i--) places.push(fresh.length - i);

  return spans.flatMap((span) => {
    const first = firstEndingAfter(old, span.start);
    const [from, to] = [places[first], places[first + within(old, span).length - 1]];
    if (from === undefined || to === undefined) return [];
    const [start, end] = [fresh[from]!.start, fresh[to]!.end];
    return after.slice(start, end) === before.slice(span.start, span.end) ? [{ ...span, start, end }] : [];
  });
}

import { ACTIONS, type Action, LETTERS } from "../actions/action.ts";
import { actionsUnder, SETTINGS } from "../actions/settings.ts";
import { InputError } from "../errors.ts";
import { randomFrom } from "../random.ts";
import { findPhrase, within } from "../text/find.ts";
import { unquoted } from "../text/sentences-lines.ts";
import { type Span, shift } from "../text/span.ts";
import { findWords, type Word } from "../text/words.ts";
import { refuseLongText } from "./limits.ts";
import type { Mark, Marks } from "./options.ts";

export type MarkedWord = Word & { readonly action: Action };

/** A text with the user's marks worked out. */
export interface Marked {
  readonly text: string;
  readonly words: readonly MarkedWord[];
  /** Each occurrence of a Keep mark, in order. They may overlap. */
  readonly keeps: readonly Span[];
}

export const describeMark = (mark: Mark): string =>
  typeof mark === "string" ? JSON.stringify(mark) : `from ${mark.start} to ${mark.end}`;

const BLANK_LINE = /\n\s*\n/;

/** Every place that a mark means, without white space at its edges. None if it matches nothing. */
export function locate(mark: Mark, text: string, words: readonly Word[]): Span[] {
  const typed = typeof mark === "string" ? mark : text.slice(mark.start, mark.end);
  if (typeof mark !== "string" && mark.end > text.length) return [];
  if (typed.trim() === "") throw new InputError("bad-mark", `The mark ${describeMark(mark)} is empty.`);
  if (typeof mark !== "string")
    return [{ start: mark.end - typed.trimStart().length, end: mark.start + typed.trimEnd().length }];
  // A phrase may be wrapped, even over the marker of a block quote, but it does not run on into another paragraph.
  const prose = /^[^>]+\s[^>]+$/.test(mark) ? unquoted(text) : text;
  return findPhrase(mark.trim(), prose, words).filter(
    ({ start, end }) => BLANK_LINE.test(mark) || !BLANK_LINE.test(prose.slice(start, end)),
  );
}

function parseLetters(letters: string, count: number): Action[] {
  const actions = [...letters.replace(/\s/g, "").toUpperCase()].map((letter) =>
    ACTIONS.find((action) => LETTERS[action] === letter),
  );
  if (!actions.every((action) => action !== undefined)) {
    const wanted = "a letter for each word (K, P or O), or one of optional, keep, change and random";
    throw new InputError("bad-actions", `The actions ${JSON.stringify(letters)} are not ${wanted}.`);
  }
  if (actions.length === count) return actions;
  throw new InputError("bad-actions", `The actions have ${actions.length} letters, but the text has ${count} words.`);
}

/** Throws for a mark that matches nothing, unless `mayMiss` allows it. `onMatch` is told of those that do match. */
export function markText(
  text: string,
  { keep = [], change = [], actions = "optional", seed = 0 }: Marks & { readonly seed?: number | undefined },
  { mayMiss, onMatch }: { mayMiss?: (mark: Mark) => boolean; onMatch?: (mark: Mark) => void } = {},
): Marked {
  refuseLongText(text);
  const words = findWords(text);
  const chosen = new Map<Word, Action>();
  const keeps = new Map<string, Span>();

  function mark(span: Span, action: Action): void {
    const covered = within(words, span);
    if (action === "keep") keeps.set(`${span.start} ${span.end}`, shift(span, 0));
    else if (covered.length === 0) {
      const typed = JSON.stringify(text.slice(span.start, span.end));
      throw new InputError("bad-mark", `Only words can be marked Change, and ${typed} has none.`);
    }
    for (const word of covered) {
      if ((chosen.get(word) ?? action) !== action)
        throw new InputError("mark-conflict", `The word ${JSON.stringify(word.text)} is marked both Keep and Change.`);
      chosen.set(word, action);
    }
  }

  for (const [action, marks] of [["keep", keep] as const, ["change", change] as const]) {
    for (const given of marks) {
      const spans = locate(given, text, words);
      if (spans.length > 0) onMatch?.(given);
      else if (!mayMiss?.(given))
        throw new InputError("mark-not-found", `The ${action} mark ${describeMark(given)} is not in the text.`);
      for (const span of spans) mark(span, action);
    }
  }

  const setting = SETTINGS.find((name) => name === actions);
  if (setting === "oracle") throw new InputError("bad-actions", "The actions setting oracle needs a target.");
  const unknown = words.map((): Action => "optional");
  const given = setting ? actionsUnder(setting, unknown, randomFrom(seed, text)) : parseLetters(actions, words.length);
  for (const [i, word] of words.entries()) {
    // Letters may contradict a mark; a setting is for the unmarked words.
    const action = setting && chosen.has(word) ? "optional" : given[i]!;
    if (action !== "optional") mark(word, action);
  }

  return {
    text,
    words: words.map((word) => ({ ...word, action: chosen.get(word) ?? "optional" })),
    keeps: [...keeps.values()].sort((a, b) => a.start - b.start || a.end - b.end),
  };
}

/** A stretch of a marked text that cuts no word or Keep mark, with offsets from its own start. */
export function sliceOf({ text, words, keeps }: Marked, span: Span): Marked {
  const moved = <T extends Span>(inner: T): T => ({ ...inner, ...shift(inner, -span.start) });
  return {
    text: text.slice(span.start, span.end),
    words: within(words, span).map(moved),
    keeps: within(keeps, span).map(moved),
  };
}

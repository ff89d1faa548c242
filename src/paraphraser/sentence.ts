import type { Action } from "../actions/action.ts";
import { actionRows } from "../actions/pieces.ts";
import type { SourcePieces } from "../models/feeds.ts";
import { within } from "../text/find.ts";
import { numbered, spansToShield } from "../text/sentinels.ts";
import { merge, overlaps, type Span } from "../text/span.ts";
import type { Encoded, Shield, Tokenizer } from "../text/tokenizer.ts";
import type { Marked, MarkedWord } from "./marks.ts";

/** The longest source. Its output needs room to be longer, within the model's limit. */
export const MOST_PIECES = 120;

/** A marked sentence as the model reads it. */
export type Sentence = Marked & Encoded & { readonly shields: readonly Shield[] };

/** Joins the spans that touch, and widens them over the words that they touch: "₹500" and "{n}px" stay in one piece. */
function glued(spans: readonly Span[], words: readonly Span[]): Span[] {
  const groups: (Span & { isShield: boolean })[] = [];
  const all = [...spans, ...words].sort((a, b) => a.start - b.start);
  for (const span of all) {
    if (span.start > (groups.at(-1)?.end ?? -1)) groups.push({ start: span.start, end: span.end, isShield: false });
    const group = groups.at(-1)!;
    group.end = Math.max(group.end, span.end);
    group.isShield ||= spans.includes(span);
  }
  return groups.filter(({ isShield }) => isShield);
}

/** Undefined if it needs more sentinels than there are. The spans in `hidden` get sentinels too. */
export function readSentence(marked: Marked, tokenizer: Tokenizer, hidden: readonly Span[] = []): Sentence | undefined {
  const { text, words } = marked;
  const shields = numbered(glued([...spansToShield(text, words, tokenizer), ...hidden], words));
  if (shields.length > tokenizer.sentinels.length) return undefined;
  return { ...marked, shields, ...tokenizer.encode(text, shields) };
}

export const isShielded = ({ shields }: Sentence, span: Span): boolean =>
  shields.some((other) => overlaps(other, span));

/** The encoder's input. `actions` has one for each word. */
export function piecesOf(sentence: Sentence, actions: readonly Action[]): SourcePieces {
  const shown = sentence.words.map((word, i) =>
    actions[i] === "change" && isShielded(sentence, word) ? "optional" : actions[i]!,
  );
  return { ids: sentence.ids, actions: actionRows(sentence.spans, sentence.words, shown) };
}

/** The words with an accent or another letter outside ASCII that are not marked Change. The model tends to drop accents. */
export const accentedWords = ({ words }: Marked): MarkedWord[] =>
  words.filter(({ text, action }) => action !== "change" && /[^\P{L}A-Za-z]/u.test(text));

/** The stretches that must come back as typed: the Keep marks, widened to whole words, and joined where they overlap. */
export const keptStretches = ({ keeps, words }: Marked): Span[] =>
  merge(keeps.flatMap((keep) => [keep, ...within(words, keep)]));

import { z } from "zod";
import { InputError } from "../errors.ts";
import { signalSchema } from "../schema.ts";
import { Bans } from "../search/bans.ts";
import { between } from "../search/between.ts";
import { within } from "../text/find.ts";
import { contains, overlaps, type Span, shift } from "../text/span.ts";
import { findWords, fold } from "../text/words.ts";
import type { Session } from "./engine.ts";
import { describeMark, locate, markText, sliceOf } from "./marks.ts";
import { LIMITS, type Mark, markSchema } from "./options.ts";
import { findSegments } from "./segments.ts";
import { isShielded, MOST_PIECES, piecesOf, readSentence, type Sentence } from "./sentence.ts";

export interface AlternativesOptions {
  /** The word or phrase to replace: as text, its first occurrence; or a span. */
  readonly word: Mark;
  /** The most alternatives to return. Default: 10. */
  readonly n?: number | undefined;
  readonly signal?: AbortSignal | undefined;
}

/** `text` stands in the place of the word. A higher score is better, within one list. */
export type Alternative = { text: string; score: number };

export const alternativesSchema = z.strictObject({
  word: markSchema,
  n: z.int().min(1).max(LIMITS.n).optional(),
  signal: signalSchema,
} satisfies Record<keyof AlternativesOptions, unknown>);

/** How many of the pieces that follow a substitute judge its fit. The rest are copied whatever it is. */
const LOOK_AHEAD = 3;

/** The sentence around a word, with that word marked Change, and the word's place in it. */
function sentenceAround(text: string, word: Mark, session: Session): { sentence: Sentence; span: Span } {
  const words = findWords(text);
  const [found] = locate(word, text, words);
  if (!found) throw new InputError("mark-not-found", `The word ${describeMark(word)} is not in the text.`);
  const marked = markText(text, { change: [found] });
  const covered = within(words, found);
  const span = { start: covered[0]!.start, end: covered.at(-1)!.end };
  const segments = findSegments({ ...marked, keeps: [span] });
  const segment = segments.find((other) => contains(other, span));
  const sentence = segment && readSentence(sliceOf(marked, segment), session.tokenizer);
  const refusal = (code: string, cause: string) =>
    new InputError(
      code,
      `There are no alternatives for ${JSON.stringify(text.slice(span.start, span.end))}: ${cause}.`,
    );
  if (!segment) throw refusal("not-prose", "it is not in a sentence");
  if (!sentence || sentence.ids.length > MOST_PIECES) throw refusal("too-long", "its sentence is too long");
  const place = shift(span, -segment.start);
  if (isShielded(sentence, place)) throw refusal("protected", "it is protected, or the model cannot spell it");
  return { sentence, span: place };
}

/** Substitutes for one word or phrase, by the model's probability of the sentence with each in its place. */
export async function alternatives(
  text: string,
  options: AlternativesOptions,
  session: Session,
): Promise<Alternative[]> {
  const { n = 10 } = options;
  const { tokenizer } = session;
  const { sentence, span } = sentenceAround(text, options.word, session);
  const { ids, spans, words } = sentence;
  const isInside = (piece: Span) => overlaps(piece, span) || (piece.start === span.start && piece.end === span.start);
  const [first, last] = [spans.findIndex(isInside), spans.findLastIndex(isInside)];
  const [before, after] = [ids.slice(0, first), ids.slice(last + 1, last + 1 + LOOK_AHEAD)];

  const changed = within(words, span);
  const textOf = (piece: number) => tokenizer.textOf(piece) ?? " ";
  const most = last - first + 5;
  const guide = between(before, after, most, tokenizer, new Bans(changed, []).guide(textOf, Infinity));
  const width = Math.min(LIMITS.beam, Math.max(16, 2 * n));
  const source = piecesOf(
    sentence,
    words.map(({ action }) => (action === "change" ? action : "keep")),
  );
  const finished = await session.search(
    source,
    { guide, maxLength: most + LOOK_AHEAD + 1, count: 4 * width },
    width,
    before,
  );

  const typed = sentence.text.slice(span.start, span.end);
  const best = new Map<string, Alternative>();
  for (const { pieces, logProb } of finished.toSorted((a, b) => b.logProb - a.logProb)) {
    const filler = pieces.slice(0, -after.length).map(textOf).join("").trim();
    const text = /^\p{Lu}/u.test(typed) ? filler.replace(/^./, (letter) => letter.toUpperCase()) : filler;
    if (text !== "" && !best.has(fold(text))) best.set(fold(text), { text, score: logProb });
  }
  return [...best.values()].slice(0, n);
}

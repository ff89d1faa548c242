import { z } from "zod";
import { InputError } from "../errors.ts";
import { signalSchema } from "../schema.ts";
import { Bans } from "../search/bans.ts";
import type { Guide } from "../search/beam.ts";
import { between, oneOf } from "../search/between.ts";
import { within } from "../text/find.ts";
import { phraseFormsOf } from "../text/inflection.ts";
import { contains, overlaps, type Span, shift } from "../text/span.ts";
import { synonymsOf } from "../text/thesaurus.ts";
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

/** What a substitute's log-probability loses for its place in the thesaurus, or for not being there. */
const COSTS = { sense: 1, place: 2, unlisted: 8 };

type Listed = { readonly lemma: string; readonly cost: number };

/** The thesaurus's substitutes, inflected and cased like the word. */
function listedFor(typed: string): Map<string, Listed> {
  const listed = new Map<string, Listed>();
  for (const { lemma, inflection, sense, place } of synonymsOf(fold(typed))) {
    const cost = COSTS.sense * Math.log1p(sense) + COSTS.place * Math.log1p(place);
    for (const form of phraseFormsOf(lemma, inflection).map((form) => casedLike(typed, form))) {
      if (cost < (listed.get(form)?.cost ?? Number.POSITIVE_INFINITY)) listed.set(form, { lemma, cost });
    }
  }
  return listed;
}

const casedLike = (typed: string, text: string): string =>
  /^\p{Lu}/u.test(typed) ? text.replace(/^./, (letter) => letter.toUpperCase()) : text;

/** Substitutes for one word or phrase, from the thesaurus and the model, by how well each fits its place. */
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
  const source = piecesOf(
    sentence,
    words.map(({ action }) => (action === "change" ? action : "keep")),
  );
  const textOf = (piece: number) => tokenizer.textOf(piece) ?? " ";
  const search = (guide: Guide, longest: number, width: number) =>
    session.search(source, { guide, maxLength: longest + LOOK_AHEAD + 1, count: 4 * width }, width, before);

  const typed = sentence.text.slice(span.start, span.end);
  const listed = listedFor(typed);
  const spellings = [...listed.keys()].map((form) => [...tokenizer.encode(form).ids.slice(0, -1), ...after]);
  const most = last - first + 5;
  const bans = new Bans(within(words, span), []).guide(textOf, Infinity);
  const found = await Promise.all([
    search(
      between(before, after, most, tokenizer, bans),
      most,
      Math.min(LIMITS.beam, Math.max(12, 2 * n - listed.size)),
    ),
    listed.size > 0 ? search(oneOf(spellings), Math.max(...spellings.map(({ length }) => length)), listed.size) : [],
  ]);

  const scored = found.flat().map(({ pieces, logProb }) => {
    const text = casedLike(typed, pieces.slice(0, -after.length).map(textOf).join("").trim());
    const { lemma = fold(text), cost = COSTS.unlisted } = listed.get(text) ?? {};
    return { lemma, text, score: logProb - cost };
  });
  // Of the forms of one word, the likeliest is the right one.
  const best = new Map<string, Alternative>();
  for (const { lemma, text, score } of scored.sort((a, b) => b.score - a.score)) {
    if (text !== "" && !best.has(lemma)) best.set(lemma, { text, score });
  }
  return [...best.values()].slice(0, n);
}

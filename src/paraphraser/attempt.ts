import type { Action } from "../actions/action.ts";
import { MAX_PIECES } from "../models/feeds.ts";
import type { Finished, Guide } from "../search/beam.ts";
import { againstCopying, allOf, type Phrase, requiring, withoutLoops } from "../search/guides.ts";
import { preferring } from "../search/lexicon.ts";
import { runsOn, spelling } from "../search/spelling.ts";
import { isCommonWord } from "../text/common.ts";
import { within } from "../text/find.ts";
import { findNames } from "../text/names.ts";
import { FUNCTION_WORDS } from "../text/names-openers.ts";
import { findNumbers } from "../text/numbers.ts";
import { contains, merge, overlaps, type Span } from "../text/span.ts";
import { synonymsOf } from "../text/thesaurus.ts";
import type { Tokenizer } from "../text/tokenizer.ts";
import { fold, type Word } from "../text/words.ts";
import type { Session } from "./engine.ts";
import type { Reviewer } from "./review.ts";
import { accentedWords, keptStretches, piecesOf, type Sentence } from "./sentence.ts";

/** The cost of a word for which the source gives no grounds, as a log-probability. */
const STRANGER_COST = 3;

/** One way to search for a sentence's outputs. */
export interface Attempt {
  readonly sentence: Sentence;
  /** What the model is shown for each word. */
  readonly hints: readonly Action[];
  readonly width: number;
  /** The cost of each banned word, as a log-probability. Infinity forbids them. */
  readonly banCost: number;
  /** The cost of copying a word that need not stay. */
  readonly copyCost: number;
  /** Whether banked beams force in the Keep marks and the sentinels, rather than a check afterwards finding them lost. */
  readonly forces: boolean;
}

/**
 * The sure names, numbers and accented words that the user has not marked Change. A rare first word is left to the review: it may
 * be a verb, which behind a sentinel would be moved like a name.
 */
export function fixedFacts(sentence: Sentence): Span[] {
  const { text, words } = sentence;
  return merge([...findNames(text, words), ...findNumbers(text, words), ...accentedWords(sentence)]).filter((span) =>
    within(words, span).every(({ action }) => action !== "change"),
  );
}

/** A stretch of the source in pieces, as it is typed and with the other case of first letter, in case it moves. */
function phraseOf({ text, shields }: Sentence, { start, end }: Span, tokenizer: Tokenizer): Phrase {
  const inside = shields.filter((shield) => overlaps(shield, { start, end }));
  const from = Math.min(start, inside[0]?.start ?? start);
  const typed = text.slice(from, Math.max(end, inside.at(-1)?.end ?? end));
  const moved = inside.map(({ start, end, slot }) => ({ start: start - from, end: end - from, slot }));
  const flipped = from === 0 ? typed.replace(/^[A-Z]/, (first) => first.toLowerCase()) : typed;
  return [...new Set([typed, flipped])].flatMap((form) => {
    const { ids, spans } = tokenizer.encode(form, moved);
    const pieces = ids.slice(0, -1);
    // Where the space is a piece of its own, what follows may also come after a bracket or a quote.
    return spans[0]!.end === 0 && pieces.length > 1 ? [pieces, pieces.slice(1)] : [pieces];
  });
}

function required(sentence: Sentence, tokenizer: Tokenizer): Guide {
  const phrases = merge([...keptStretches(sentence), ...sentence.shields]);
  return requiring(
    phrases.map((span) => phraseOf(sentence, span, tokenizer)),
    tokenizer.end,
    (piece) => runsOn(piece, tokenizer),
  );
}

/** Whether the model may be pushed off a word. A rare first word may be a name, and the review would refuse its loss. */
function hasStandIn(word: Word, { words }: Sentence, tokenizer: Tokenizer): boolean {
  const folded = fold(word.text);
  if (FUNCTION_WORDS.has(folded)) return true;
  return synonymsOf(folded).length > 0 && (word !== words[0] || isCommonWord(folded, tokenizer));
}

/** The cost of copying each piece: only a word's first piece has one, and only if the word is free to go. */
function copyCosts({ sentence, hints, copyCost }: Attempt, tokenizer: Tokenizer): number[] {
  const fixed = [...fixedFacts(sentence), ...sentence.shields];
  const free = sentence.words.filter(
    (word, i) =>
      hints[i] !== "keep" && !fixed.some((span) => overlaps(span, word)) && hasStandIn(word, sentence, tokenizer),
  );
  return sentence.spans.map((piece) =>
    piece.end > piece.start && free.some((word) => word.start === piece.start && contains(word, piece)) ? copyCost : 0,
  );
}

export function search(attempt: Attempt, reviewer: Reviewer, session: Session, isSoft = false): Promise<Finished[]> {
  const { sentence, hints, width, banCost, copyCost, forces } = attempt;
  const { tokenizer } = session;
  const textOf = (piece: number) => tokenizer.textOf(piece) ?? " ";
  const guides = [spelling(tokenizer, sentence.shields.length)];
  if (!isSoft) guides.push(withoutLoops(sentence.ids, (piece) => textOf(piece).startsWith(" ")));
  if (banCost > 0 && sentence.words.some(({ action }) => action === "change")) {
    guides.push(reviewer.bans.guide(textOf, banCost));
  }
  if (!isSoft) guides.push(preferring(reviewer.wording, textOf, STRANGER_COST));
  if (copyCost > 0) guides.push(againstCopying(sentence.ids, copyCosts(attempt, tokenizer)));
  if (forces) guides.push(required(sentence, tokenizer));
  const maxLength = Math.min(MAX_PIECES, Math.ceil(1.5 * sentence.ids.length) + 8);
  const settings = { guide: allOf(guides), maxLength, count: width, stopsWhenSure: !isSoft };
  return session.search(piecesOf(sentence, hints), settings, width);
}

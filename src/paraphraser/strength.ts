import type { Action } from "../actions/action.ts";
import { FUNCTION_WORDS } from "../text/names-openers.ts";
import { contains, overlaps } from "../text/span.ts";
import { fold } from "../text/words.ts";
import { fixedFacts } from "./attempt.ts";
import type { Session } from "./engine.ts";
import { piecesOf, type Sentence } from "./sentence.ts";

/** What a strength asks of a search. */
export interface Effort {
  /** The user's actions, with ours for the unmarked words. Ours are hints only. */
  readonly hints: readonly Action[];
  readonly copyCost: number;
  /** The share of the source's words that should be replaced or moved. */
  readonly wanted: number;
}

/** Left alone, the model changes a word or two, so it needs a push. A user's Change is most of that push already. */
const UNGUIDED = { copyCost: 0.7, wanted: 0.2 };
const GUIDED = { copyCost: 0.3, wanted: 0 };

/** The words that are free to go, those that the model would soonest replace first. */
async function byReplaceability(sentence: Sentence, session: Session): Promise<number[]> {
  const { words, spans, ids, shields } = sentence;
  const source = piecesOf(
    sentence,
    words.map(({ action }) => action),
  );
  const [copy] = await session.force([{ source, target: ids }]);
  const fixed = [...fixedFacts(sentence), ...shields];
  const free = [...words.entries()].filter(
    ([, word]) => word.action === "optional" && !fixed.some((span) => overlaps(span, word)),
  );
  const scored = free.map(([index, word]) => ({
    index,
    isFunction: FUNCTION_WORDS.has(fold(word.text)),
    logProb: spans.reduce((total, span, i) => total + (contains(word, span) ? copy!.logProbs[i]! : 0), 0),
  }));
  return scored
    .sort((a, b) => Number(a.isFunction) - Number(b.isFunction) || a.logProb - b.logProb)
    .map(({ index }) => index);
}

/** Chooses actions for the unmarked words: Change for the most replaceable, and Keep for fewer as strength rises. */
export async function effortFor(sentence: Sentence, strength: number | undefined, session: Session): Promise<Effort> {
  const hints = sentence.words.map(({ action }) => action);
  if (strength === undefined) return { hints, ...(hints.includes("change") ? GUIDED : UNGUIDED) };
  const order = await byReplaceability(sentence, session);
  const marked = hints.filter((action) => action === "change").length;
  const changes = Math.max(1, Math.round(0.4 * strength * order.length)) - marked;
  const keeps = Math.round(Math.max(0, 1 - 2 * strength) * order.length);
  for (const [place, index] of order.entries()) {
    if (place < changes) hints[index] = "change";
    else if (place >= order.length - keeps) hints[index] = "keep";
  }
  return { hints, copyCost: strength, wanted: 0.5 * strength };
}

import { unchanged } from "./assemble.ts";
import { type Attempt, fixedFacts, search } from "./attempt.ts";
import { attentionOf } from "./attention.ts";
import type { Session } from "./engine.ts";
import type { Marked } from "./marks.ts";
import type { ParaphraseOptions } from "./options.ts";
import { type Found, type Ranked, rank } from "./ranking.ts";
import type { Candidate } from "./result.ts";
import { Reviewer } from "./review.ts";
import { isShielded, keptStretches, MOST_PIECES, readSentence, type Sentence } from "./sentence.ts";
import { type Effort, effortFor } from "./strength.ts";

const DEFAULT_WIDTH = 4;
const FORBIDDEN = Number.POSITIVE_INFINITY;

type Settings = Effort & { readonly n: number; readonly width: number };

/** The ways to search, cheapest first. Most sentences need only the first. */
function* attemptsFor(sentence: Sentence, settings: Settings, session: Session): Generator<Attempt> {
  const { tokenizer } = session;
  const { hints, width, copyCost } = settings;
  const first = { sentence, hints, width, copyCost, banCost: FORBIDDEN, forces: false };
  yield first;
  const wider = { ...first, width: 2 * width, copyCost: copyCost + 0.5 };
  // The model seldom loses or misspells a sentinel, so names and numbers are safest behind them.
  const facts = fixedFacts(sentence);
  const guarded = readSentence(sentence, tokenizer, facts) ?? sentence;
  yield { ...wider, sentence: guarded, forces: true };
  const hidden = readSentence(sentence, tokenizer, [...facts, ...keptStretches(sentence)]) ?? sentence;
  yield { ...wider, sentence: hidden, copyCost: copyCost + 1.5 };
  if (hints.includes("change")) yield { ...wider, banCost: 2, forces: true };
}

async function guardedOutputs(sentence: Sentence, settings: Settings, session: Session): Promise<Ranked[]> {
  const reviewer = new Reviewer(sentence, session.tokenizer);
  const found = new Map<string, Found>();
  for (const attempt of attemptsFor(sentence, settings, session)) {
    // Fewer candidates are better than ones that ignore a Change.
    if (found.size >= (attempt.banCost === FORBIDDEN ? settings.n : 1)) break;
    for (const { pieces, logProb } of await search(attempt, reviewer, session)) {
      const draft = reviewer.review(pieces, attempt.sentence, "no-safe-rewrite");
      const key = draft.words.map(({ text }) => text.toLowerCase()).join(" ");
      if (!draft.flaw && !found.has(key)) found.set(key, { ...draft, pieces, logProb, seen: attempt.sentence });
    }
  }
  return found.size === 0 ? [] : rank(sentence, [...found.values()], settings, session);
}

/** The paper's decoding: the model's likeliest outputs, whatever they are. Only sentinels are enforced. */
async function softOutputs(sentence: Sentence, { hints, n, width }: Settings, session: Session): Promise<Ranked[]> {
  const reviewer = new Reviewer(sentence, session.tokenizer);
  const bare = { ...sentence, keeps: [] };
  const attempt = { sentence: bare, hints, width, copyCost: 0, banCost: 0, forces: false };
  let finished = await search(attempt, reviewer, session, true);
  if (finished.length === 0) finished = await search({ ...attempt, forces: true }, reviewer, session, true);
  const drafts = finished.map((one) => ({ ...one, ...reviewer.review(one.pieces, sentence, "soft"), seen: sentence }));
  return drafts.filter(({ text }, i) => drafts.findIndex((other) => other.text === text) === i).slice(0, n);
}

/** One sentence's candidates: at least one, and at most n. */
export async function rewrite(marked: Marked, options: ParaphraseOptions, session: Session): Promise<Candidate[]> {
  const { n = 1, soft = false, strength } = options;
  const sentence = readSentence(marked, session.tokenizer);
  if (!sentence || sentence.ids.length > MOST_PIECES) return [unchanged(marked, "too-long")];
  const open = sentence.words.filter((word) => !isShielded(sentence, word));
  if (open.length === 0) return [unchanged(marked, "protected")];
  if (!soft && sentence.words.every(({ action }) => action === "keep")) return [unchanged(marked, "all-kept")];

  const width = options.beam ?? Math.max(DEFAULT_WIDTH, 2 * n);
  const settings = { ...(await effortFor(sentence, strength, session)), n, width };
  const outputs = await (soft ? softOutputs : guardedOutputs)(sentence, settings, session);
  if (outputs.length === 0) return [unchanged(marked, "no-safe-rewrite")];

  const candidates: Candidate[] = [];
  for (const output of outputs) {
    const { text, score, kept, unmet } = output;
    const why = text === marked.text ? { unchanged: true, reason: "soft" } : { unchanged: false };
    const attention = options.attention
      ? { attention: await attentionOf(sentence, settings.hints, output, session) }
      : {};
    candidates.push({ text, score, ...why, kept, unmet, ...attention });
  }
  return candidates;
}

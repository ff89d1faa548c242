import type { Tokenizer } from "../text/tokenizer.ts";
import { unchanged } from "./assemble.ts";
import { type Attempt, fixedFacts, search } from "./attempt.ts";
import { attentionOf } from "./attention.ts";
import type { Session } from "./engine.ts";
import type { Marked } from "./marks.ts";
import type { ParaphraseOptions } from "./options.ts";
import { bestOf, type Found, judge, type Ranked } from "./ranking.ts";
import type { Candidate } from "./result.ts";
import { Reviewer } from "./review.ts";
import { isShielded, keptStretches, MOST_PIECES, readSentence, type Sentence } from "./sentence.ts";
import { type Effort, effortFor } from "./strength.ts";

const DEFAULT_WIDTH = 4;
const FORBIDDEN = Number.POSITIVE_INFINITY;

export type RewriteOptions = Pick<ParaphraseOptions, "n" | "strength" | "soft" | "beam" | "attention">;
type Settings = Effort & { readonly n: number; readonly width: number };

/** Most outputs that are less sound than this are wrong, so a gentler search is worth its time. */
const DOUBTFUL = -0.7;
/** Where only the user's Change marks ask for change, caution costs nothing, so it begins at this score. */
const UNSURE = 0.5;

/** The ways to search, cheapest first, while `judged`, which grows as they are tried, falls short. */
function* attemptsFor(
  sentence: Sentence,
  settings: Settings,
  judged: readonly Ranked[],
  tokenizer: Tokenizer,
): Generator<Attempt> {
  const { hints, width, copyCost, wanted, n } = settings;
  const first = { sentence, hints, width, copyCost, banCost: FORBIDDEN, forces: false };
  yield first;
  if (judged.length < n) {
    // The model seldom loses or misspells a sentinel, so names and numbers are safest behind them.
    const guarded = readSentence(sentence, tokenizer, fixedFacts(sentence)) ?? sentence;
    yield { ...first, sentence: guarded, width: 2 * width, forces: true };
  }
  if (judged.every(({ isTimid }) => isTimid)) yield { ...first, copyCost: copyCost + 0.7 };
  if (wanted === 0 && judged.every(({ score }) => score < UNSURE)) {
    const others = hints.map((hint) => (hint === "optional" ? "keep" : hint));
    yield { ...first, hints: others, width: 2 * width, copyCost: 0 };
  } else if (wanted > 0 && judged.every(({ soundness }) => soundness < DOUBTFUL)) yield { ...first, copyCost: 0 };
  if (judged.length < n) {
    const hidden = readSentence(sentence, tokenizer, [...fixedFacts(sentence), ...keptStretches(sentence)]) ?? sentence;
    yield { ...first, sentence: hidden, width: 2 * width, copyCost: copyCost + 1.5 };
  }
  // Fewer candidates are better than ones that ignore a Change.
  if (judged.length === 0 && hints.includes("change")) yield { ...first, width: 2 * width, banCost: 2, forces: true };
}

async function guardedOutputs(sentence: Sentence, settings: Settings, session: Session): Promise<Ranked[]> {
  const reviewer = new Reviewer(sentence, session.tokenizer);
  const known = new Set<string>();
  const judged: Ranked[] = [];
  for (const attempt of attemptsFor(sentence, settings, judged, session.tokenizer)) {
    const found: Found[] = [];
    for (const { pieces, logProb } of await search(attempt, reviewer, session)) {
      const draft = reviewer.review(pieces, attempt.sentence, "no-safe-rewrite");
      const key = draft.words.map(({ text }) => text.toLowerCase()).join(" ");
      if (draft.flaw || known.has(key)) continue;
      known.add(key);
      found.push({ ...draft, pieces, logProb, seen: attempt.sentence });
    }
    judged.push(...(await judge(sentence, found, settings, reviewer.wording, session)));
  }
  return bestOf(judged, settings.n);
}

/** The paper's decoding: the model's likeliest outputs, whatever they are. Only sentinels are enforced. */
async function softOutputs(
  sentence: Sentence,
  { hints, n, width }: Settings,
  session: Session,
): Promise<(Found & { score: number })[]> {
  const reviewer = new Reviewer(sentence, session.tokenizer);
  const bare = { ...sentence, keeps: [] };
  const attempt = { sentence: bare, hints, width, copyCost: 0, banCost: 0, forces: false };
  let finished = await search(attempt, reviewer, session, true);
  if (finished.length === 0) finished = await search({ ...attempt, forces: true }, reviewer, session, true);
  const drafts = finished.map((one) => ({ ...one, ...reviewer.review(one.pieces, sentence, "soft"), seen: sentence }));
  return drafts.filter(({ text }, i) => drafts.findIndex((other) => other.text === text) === i).slice(0, n);
}

/** One sentence's candidates: at least one, and at most n. */
export async function rewrite(marked: Marked, options: RewriteOptions, session: Session): Promise<Candidate[]> {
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

import { z } from "zod";
import { InputError } from "../errors.ts";
import { markText } from "../paraphraser/marks.ts";
import { type Mark, markSchema } from "../paraphraser/options.ts";
import { functionSchema, signalSchema } from "../schema.ts";
import { isCommonWord } from "../text/common.ts";
import { findNames } from "../text/names.ts";
import { FUNCTION_WORDS } from "../text/names-openers.ts";
import { negationOf } from "../text/negation.ts";
import { findNumbers } from "../text/numbers.ts";
import { overlaps, type Span } from "../text/span.ts";
import type { Tokenizer } from "../text/tokenizer.ts";
import { fold } from "../text/words.ts";
import type { Rewriter } from "./variants.ts";

/** A label, or a score for each label, of which the highest wins. Scores guide the search. */
type Answer = string | Readonly<Record<string, number>>;

export interface AdversarialOptions {
  readonly classify: (text: string) => Answer | Promise<Answer>;
  /** The most calls of `classify`, with the one for the source. Default: 50. */
  readonly budget?: number | undefined;
  /** Words and phrases that must be in the paraphrase as typed. */
  readonly keep?: readonly Mark[] | undefined;
  /** Rejects the call with the signal's reason, and frees its work. */
  readonly signal?: AbortSignal | undefined;
}

export type Adversarial = {
  /** The classifier's label for the source. */
  label: string;
  /** The paraphrase that got another label, if one was found. */
  flipped?: { text: string; label: string };
  /** How often `classify` was called. */
  queries: number;
};

export const adversarialSchema = z.strictObject({
  classify: functionSchema,
  budget: z.int().min(2).optional(),
  keep: z.array(markSchema).optional(),
  signal: signalSchema,
} satisfies Record<keyof AdversarialOptions, unknown>);

const answerSchema = z.union([
  z.string().transform((label) => ({ [label]: 1 })),
  z.record(z.string(), z.number()).refine((scores) => Object.keys(scores).length > 0),
]);

/** Light rewordings first; then, for what they have not flipped, more and heavier ones. */
const ROUNDS = [{ n: 3 }, { n: 5, strength: 1 }];

/** Change lifts the guard on a name, a number or a negation, and a flip that altered one would prove nothing. */
function changeableWords(text: string, keep: readonly Mark[] | undefined, tokenizer: Tokenizer): Span[] {
  const { words } = markText(text, { keep });
  const facts = [...findNames(text, words, (word) => isCommonWord(word, tokenizer)), ...findNumbers(text, words)];
  return words
    .filter((word) => word.action === "optional" && !word.protected && !facts.some((fact) => overlaps(fact, word)))
    .filter((word) => !FUNCTION_WORDS.has(fold(word.text)) && !/['’]/.test(word.text))
    .filter((word) => negationOf(text, [word]).firm === 0)
    .map(({ start, end }) => ({ start, end }));
}

/** A greedy search over actions: marks one more word Change at a time, and keeps the mark unless the label gains by it. */
export async function adversarial(
  source: string,
  { classify, budget = 50, keep, signal }: AdversarialOptions,
  rewriter: Rewriter,
  tokenizer: Tokenizer,
): Promise<Adversarial> {
  let words = changeableWords(source, keep, tokenizer);
  const answers = new Map<string, Record<string, number>>();
  async function ask(text: string): Promise<Record<string, number>> {
    signal?.throwIfAborted();
    const { data } = answerSchema.safeParse(answers.get(text) ?? (await classify(text)));
    if (!data) throw new InputError("bad-option", "classify must return a label as a string, or { label: score }.");
    answers.set(text, data);
    return data;
  }
  const bestOf = (scores: Record<string, number>) => Object.entries(scores).reduce((a, b) => (b[1] > a[1] ? b : a))[0];
  const original = await ask(source);
  const label = bestOf(original);
  const marginOf = ({ [label]: own = Number.NEGATIVE_INFINITY, ...others }: Record<string, number>) =>
    own - (Object.keys(others).length > 0 ? others[bestOf(others)]! : 0);

  // Leaving a word out shows how much the label rests on it. These texts are no paraphrases, and are never returned.
  if (Object.keys(original).length > 1 && words.length > 1 && words.length <= budget / 3) {
    const margins = new Map<Span, number>();
    for (const word of words)
      margins.set(word, marginOf(await ask(source.slice(0, word.start) + source.slice(word.end))));
    words = words.toSorted((a, b) => margins.get(a)! - margins.get(b)!);
  }

  for (const round of ROUNDS) {
    let [marked, lowest]: [Span[], number] = [[], marginOf(original)];
    for (const added of words.length > 0 ? words.slice(0, budget).map((word) => [word]) : [[]]) {
      if (answers.size >= budget) break;
      const change = [...marked, ...added];
      for (const { text, unchanged } of (await rewriter.paraphrase(source, { ...round, keep, change, signal }))
        .candidates) {
        if (unchanged || (answers.size >= budget && !answers.has(text))) continue;
        const scores = await ask(text);
        if (marginOf(scores) < 0 && bestOf(scores) !== label) {
          return { label, flipped: { text, label: bestOf(scores) }, queries: answers.size };
        }
        if (marginOf(scores) <= lowest) [marked, lowest] = [change, marginOf(scores)];
      }
    }
  }
  return { label, queries: answers.size };
}

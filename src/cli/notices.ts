import type { Tally } from "../augment/merge.ts";
import type { Reason, Result } from "../paraphraser/result.ts";

const CAUSES: Readonly<Record<Reason, string>> = {
  "all-kept": "every word is marked Keep",
  "not-prose": "it is not prose",
  "not-english": "it is not English",
  protected: "it is protected, or the model cannot spell it",
  "too-long": "the sentence is too long, and has no clauses to split it at",
  "no-safe-rewrite": "no rewording was found that is safe",
  soft: "marks are only hints with --soft",
};

/** Of the sentences left unchanged for one cause. The rest are counted. */
const MOST_NAMED = 10;

const quoted = (text: string) => JSON.stringify(text.length > 60 ? `${text.slice(0, 59)}…` : text);

const because = (reason: Reason | undefined) => CAUSES[reason ?? ""] ?? reason;

/** What a reader of the plain output could not tell: which sentences were left as they are, and which marks are unmet. */
export class Notices {
  readonly #counts = new Map<string | undefined, number>();

  #left(text: string, cause: string | undefined): string[] {
    const count = (this.#counts.get(cause) ?? 0) + 1;
    this.#counts.set(cause, count);
    return count > MOST_NAMED ? [] : [`Left ${quoted(text)} unchanged: ${cause}.`];
  }

  of({ source, candidates, sentences }: Result): string[] {
    if (sentences.length === 0 && source.trim() !== "")
      return [...this.#left(source, because("not-prose")), ...unmetIn(candidates)];
    const unchanged = sentences.flatMap(({ start, end, candidates: [best] }) => {
      if (!best?.unchanged) return [];
      return this.#left(
        source.slice(start, end),
        best.reason === "soft" ? "--soft allows copies" : because(best.reason),
      );
    });
    return [...unchanged, ...unmetIn(candidates)];
  }

  /** The counts of what was not named. */
  rest(): string[] {
    return [...this.#counts].flatMap(([cause, count]) =>
      count > MOST_NAMED ? [`Left ${count - MOST_NAMED} more unchanged: ${cause}.`] : [],
    );
  }
}

const unmetIn = (candidates: Result["candidates"]): string[] =>
  candidates.flatMap(({ unmet }, i) => {
    const where = candidates.length > 1 ? ` in candidate ${i + 1}` : "";
    return unmet.map(({ action, text, reason }) => `Did not ${action} ${quoted(text)}${where}: ${because(reason)}.`);
  });

export const tallyNotice = ({ examples, added, without }: Tally): string =>
  `Added ${added} to ${examples} ${examples === 1 ? "example" : "examples"}.` +
  (without > 0 ? ` No new and safe rewording was found for ${without}.` : "");

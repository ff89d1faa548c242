import { shareChanged } from "../text/change.ts";
import { FUNCTION_WORDS } from "../text/names-openers.ts";
import { stemOf } from "../text/stem.ts";
import { fold, type Word } from "../text/words.ts";
import type { Session } from "./engine.ts";
import type { Draft } from "./review.ts";
import type { Sentence } from "./sentence.ts";
import type { Wording } from "./wording.ts";

/** A draft, with what the model wrote for it and what it saw. */
export type Found = Draft & { readonly pieces: readonly number[]; readonly logProb: number; readonly seen: Sentence };
/** `changed` is the share of the source's words that are replaced or moved. */
export type Ranked = Found & { readonly score: number; readonly changed: number };

/** What each finding adds to a score, which is in log-probability a piece. */
const WEIGHTS = {
  /** The source's probability given the output: low where meaning is lost or altered. */
  meaning: 1.5,
  /** The output's probability given the source: low where it is clumsy or adds something. */
  fluency: +(process.env.T_U ?? 1),
  /** For each share of the source's words that stays and should have changed. */
  shortfall: -6,
  /** For each share that is moved. The model swaps roles when it reorders, and its own judgement does not notice. */
  moved: -(process.env.T_M ?? 0.8),
  /** For each word that stands for nothing in the source, and each of the source's that has nothing for it. */
  addedWord: -(process.env.T_A ?? 0.3),
  lostWord: -(process.env.T_L ?? 0.3),
  repeatedWord: -0.4,
  deletedChange: -3,
  unmetChange: -100,
  /** For a candidate with the same content words as a better one. */
  sameAsBetter: -1,
};

/** Below this log-probability a piece of the source, an output seldom means the same, and is refused. */
const LEAST_MEANING = -3.5;
/** With more, an output says something twice. */
const MOST_REPEATS = 1;

const folded = (words: readonly Word[]) => words.map(({ text }) => fold(text));
const stemsOf = (words: readonly Word[]) => folded(words).map(stemOf);
const contentOf = (words: readonly Word[]) =>
  folded(words).flatMap((word) => (FUNCTION_WORDS.has(word) ? [] : [stemOf(word)]));

/** How many times content words recur, beyond the source's: "large and large" for "big and large". */
function repeats(source: readonly string[], output: readonly string[]): number {
  const count = (stems: readonly string[], stem: string) => stems.filter((other) => other === stem).length;
  return [...new Set(output)].reduce(
    (total, stem) => total + Math.max(0, count(output, stem) - Math.max(1, count(source, stem))),
    0,
  );
}

/** Whether Change marks were met by deletion alone: the output has no word of their kind that the source lacks. */
function onlyDeletes({ words }: Sentence, output: readonly Word[]): boolean {
  const changed = words.filter(({ action }) => action === "change");
  const kindIn = contentOf(changed).length > 0 ? contentOf : stemsOf;
  const known = new Set(kindIn(words));
  return changed.length > 0 && kindIn(output).every((stem) => known.has(stem));
}

const mean = (values: readonly number[]) => values.reduce((a, b) => a + b) / values.length;

/** All of a score but meaning. `wanted` is the share of the source's words that should change. */
function onTheSurface(source: Sentence, draft: Found, wanted: number, wording: Wording): Ranked {
  const { added, lost } = wording.compare(draft.words);
  const [was, is] = [stemsOf(source.words), stemsOf(draft.words)];
  const changed = shareChanged(was, is);
  const replaced = 1 - mean(was.map((word) => Number(is.includes(word))));
  const score =
    (WEIGHTS.fluency * draft.logProb) / draft.pieces.length +
    WEIGHTS.shortfall * Math.max(0, wanted - changed) +
    WEIGHTS.moved * (changed - replaced) +
    WEIGHTS.addedWord * added +
    WEIGHTS.lostWord * lost +
    WEIGHTS.repeatedWord * repeats(contentOf(source.words), contentOf(draft.words)) +
    WEIGHTS.deletedChange * Number(onlyDeletes(source, draft.words)) +
    WEIGHTS.unmetChange * draft.unmet.filter(({ reason }) => reason !== "protected").length;
  return { ...draft, score, changed };
}

/** Scores the drafts that could be among the best `n`, and leaves out those that seem to mean something else. */
export async function judge(
  source: Sentence,
  found: readonly Found[],
  { n, wanted }: { n: number; wanted: number },
  wording: Wording,
  session: Session,
): Promise<Ranked[]> {
  // Judging meaning costs about as much as the search, so only the likeliest are judged.
  const likely = found
    .filter(({ words }) => repeats(contentOf(source.words), contentOf(words)) <= MOST_REPEATS)
    .map((draft) => onTheSurface(source, draft, wanted, wording))
    .sort((a, b) => b.score - a.score)
    .slice(0, process.env.DUMP ? 9 : 2 * n + 1);
  if (likely.length === 0) return [];
  const backwards = await session.force(
    likely.map(({ pieces, seen }) => ({ source: { ids: pieces, actions: pieces.map(() => 0) }, target: seen.ids })),
  );
  if (process.env.DUMP) (globalThis as any).dump(source, likely, backwards, await session.force(likely.map(({ pieces, seen }) => ({ source: { ids: seen.ids, actions: seen.ids.map(() => 0) }, target: pieces }))), wording);
  return likely.flatMap((draft, i) => {
    const meaning = mean(backwards[i]!.logProbs);
    return meaning < LEAST_MEANING ? [] : [{ ...draft, score: draft.score + WEIGHTS.meaning * meaning }];
  });
}

/** The best `n`, best first. */
export function bestOf(judged: readonly Ranked[], n: number): Ranked[] {
  let rest = [...judged];
  const chosen: Ranked[] = [];
  const gist = ({ words }: Draft) => contentOf(words).join(" ");
  while (chosen.length < n && rest.length > 0) {
    const [best, ...others] = rest.sort((a, b) => b.score - a.score);
    chosen.push(best!);
    rest = others.map((draft) =>
      gist(draft) === gist(best!) ? { ...draft, score: draft.score + WEIGHTS.sameAsBetter } : draft,
    );
  }
  return chosen;
}

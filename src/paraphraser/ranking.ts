import { shareChanged } from "../text/change.ts";
import { contentOf } from "../text/content.ts";
import { stemOf } from "../text/stem.ts";
import { fold, type Word } from "../text/words.ts";
import type { Session } from "./engine.ts";
import type { Draft } from "./review.ts";
import type { Sentence } from "./sentence.ts";
import type { Wording } from "./wording.ts";

/** A draft, with what the model wrote for it and what it saw. */
export type Found = Draft & { readonly pieces: readonly number[]; readonly logProb: number; readonly seen: Sentence };
/** `soundness` is the log-odds that a reader would accept it. `isTimid` says that it changes less than was wanted. */
export type Ranked = Found & { readonly score: number; readonly soundness: number; readonly isTimid: boolean };

/** A logistic regression on model-labelled outputs. The model card has the method. */
const SOUNDNESS = {
  base: 2.25,
  /** The source's log-probability a piece, given the output: low where meaning is lost or altered. */
  meaning: 1.1,
  /** The output's log-probability, a piece and in all: low where it is clumsy or adds something. */
  fluency: 1.4,
  logProb: 0.09,
  /** For each word that stands for nothing in the source, and each of the source's that has nothing for it. */
  addedWord: -0.6,
  lostWord: -0.37,
  repeatedWord: -0.25,
};

/** What a score gives up of soundness, to do as it was asked. */
const COSTS = {
  timid: 2,
  /** For each share of the source's words that stays and should have changed. */
  shortfall: 5,
  deletedChange: 3,
  unmetChange: 100,
  /** For a candidate with the same content words as a better one. */
  sameAsBetter: 1,
};

/** Below this log-probability a piece of the source, an output seldom means the same, and is refused. */
const LEAST_MEANING = -3.5;
/** With more, an output says something twice. */
const MOST_REPEATS = 1;

const stemsOf = (words: readonly Word[]) => words.map(({ text }) => stemOf(fold(text)));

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

/** All of a score but meaning, unless it repeats itself. `wanted` is the share of the source's words that should change. */
function onTheSurface(source: Sentence, draft: Found, wanted: number, wording: Wording): Ranked | undefined {
  const repeated = repeats(contentOf(source.words), contentOf(draft.words));
  if (repeated > MOST_REPEATS) return undefined;
  const { added, lost } = wording.compare(draft.words);
  const soundness =
    SOUNDNESS.base +
    (SOUNDNESS.fluency / draft.pieces.length + SOUNDNESS.logProb) * draft.logProb +
    SOUNDNESS.addedWord * added +
    SOUNDNESS.lostWord * lost +
    SOUNDNESS.repeatedWord * repeated;
  const shortfall = Math.max(0, wanted - shareChanged(stemsOf(source.words), stemsOf(draft.words)));
  // The margin is for rounding: 1 - 4 / 5 is just under 0.2.
  const isTimid = shortfall > 1e-9;
  const cost =
    COSTS.timid * Number(isTimid) +
    COSTS.shortfall * shortfall +
    COSTS.deletedChange * Number(onlyDeletes(source, draft.words)) +
    COSTS.unmetChange * draft.unmet.filter(({ reason }) => reason !== "protected").length;
  return { ...draft, score: soundness - cost, soundness, isTimid };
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
    .flatMap((draft) => onTheSurface(source, draft, wanted, wording) ?? [])
    .sort((a, b) => b.score - a.score)
    .slice(0, 2 * n + 1);
  if (likely.length === 0) return [];
  const backwards = await session.force(
    likely.map(({ pieces, seen }) => ({ source: { ids: pieces, actions: pieces.map(() => 0) }, target: seen.ids })),
  );
  return likely.flatMap((draft, i) => {
    const meaning = mean(backwards[i]!.logProbs);
    if (meaning < LEAST_MEANING) return [];
    const term = SOUNDNESS.meaning * meaning;
    return [{ ...draft, score: draft.score + term, soundness: draft.soundness + term }];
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
      gist(draft) === gist(best!) ? { ...draft, score: draft.score - COSTS.sameAsBetter } : draft,
    );
  }
  return chosen;
}

import type { Choice, Decoding } from "./decoding.ts";

/** Where a hypothesis stands with the rules. It never changes: `next` makes a new one. */
export interface Guide {
  /** Pieces that would bring it closer to what is required. */
  readonly wanted: readonly number[];
  /** How much of what is required it has met. Hypotheses compete within a bank, so the hard way stays open. */
  readonly bank: number;
  /** Taken from its log-probability, to steer it. Search counts on its not falling. */
  readonly penalty: number;
  /** Whether the hypothesis is finished here, without an end piece. */
  readonly complete?: true;
  /** Undefined if the piece may not come next. The end piece is asked for like any other. */
  next(piece: number): Guide | undefined;
}

export const unguided: Guide = { wanted: [], bank: 0, penalty: 0, next: () => unguided };

export interface Search {
  readonly guide: Guide;
  /** The most pieces, with the end. A hypothesis that has not ended by then is dropped, never cut off. */
  readonly maxLength: number;
  /** How many finished hypotheses are wanted. */
  readonly count: number;
  /** Whether a hypothesis stops where the model would end it, even if the guide refuses it, rather than ramble on. */
  readonly stopsWhenSure?: boolean;
  readonly signal?: AbortSignal | undefined;
}

export interface Finished {
  /** With the end piece, unless the guide was complete before it. */
  readonly pieces: readonly number[];
  readonly logProb: number;
  /** Log-probability less penalty, a piece. */
  readonly score: number;
}

interface Hypothesis {
  readonly pieces: readonly number[];
  readonly logProb: number;
  readonly guide: Guide;
  readonly parent?: number;
}

const SURE = Math.log(0.5);

const merit = ({ logProb, guide }: Hypothesis) => logProb - guide.penalty;
const ends = ({ pieces, guide }: Hypothesis, end: number) => guide.complete || pieces.at(-1) === end;

/**
 * The allowed ways to go on, best first. Asking the guide is the dear part, so it is skipped for those that cannot make
 * the beam: a penalty only grows, and only a guide that wants something has banks.
 */
function expand(beam: readonly Hypothesis[], choices: readonly Choice[][], search: Search, width: number, end: number) {
  const ways = beam.flatMap((hypothesis, parent) => {
    const [first] = choices[parent]!;
    const isOver = search.stopsWhenSure && first!.piece === end && first!.logProb > SURE;
    return (isOver ? [first!] : choices[parent]!)
      .filter(({ piece }) => piece === end || hypothesis.pieces.length + 1 < search.maxLength)
      .map((choice) => ({ parent, choice, atBest: merit(hypothesis) + choice.logProb }));
  });
  const hasBanks = beam.some(({ guide }) => guide.wanted.length > 0);
  const longer: Hypothesis[] = [];
  for (const { parent, choice, atBest } of ways.sort((a, b) => b.atBest - a.atBest)) {
    if (!hasBanks && longer.filter((other) => merit(other) > atBest && !ends(other, end)).length >= width) break;
    const { pieces, logProb, guide } = beam[parent]!;
    const next = guide.next(choice.piece);
    if (next)
      longer.push({ pieces: [...pieces, choice.piece], logProb: logProb + choice.logProb, guide: next, parent });
  }
  return longer.sort((a, b) => merit(b) - merit(a));
}

/** The best `width`, taken from each bank in turn (dynamic beam allocation: Post and Vilar, 2018). */
function prune(sorted: readonly Hypothesis[], width: number): Hypothesis[] {
  const taken = new Map<number, number>();
  const rounds = sorted.map((hypothesis) => {
    const round = taken.get(hypothesis.guide.bank) ?? 0;
    taken.set(hypothesis.guide.bank, round + 1);
    return { hypothesis, round };
  });
  return rounds
    .sort((a, b) => a.round - b.round)
    .slice(0, width)
    .map(({ hypothesis }) => hypothesis);
}

/** One sentence's search, a step at a time. */
class Beam {
  readonly finished: Finished[] = [];
  live: Hypothesis[];
  readonly #search: Search;

  constructor(search: Search) {
    this.#search = search;
    this.live = [{ pieces: [], logProb: 0, guide: search.guide }];
  }

  advance(choices: readonly Choice[][], width: number, end: number): void {
    const longer = expand(this.live, choices, this.#search, width, end);
    // Only an ending that would have made the beam counts, or every prefix would finish.
    for (const hypothesis of prune(longer, width).filter((one) => ends(one, end))) {
      const { pieces, logProb } = hypothesis;
      this.finished.push({ pieces, logProb, score: merit(hypothesis) / pieces.length });
    }
    this.finished.sort((a, b) => b.score - a.score);
    this.live = prune(
      longer.filter((hypothesis) => !ends(hypothesis, end)),
      width,
    );
    const worst = this.finished[this.#search.count - 1];
    const couldWin = (hypothesis: Hypothesis) => !worst || merit(hypothesis) / hypothesis.pieces.length > worst.score;
    if (this.#search.signal?.aborted || !this.live.some(couldWin)) this.live = [];
  }
}

/** Each sentence's finished hypotheses, best first: at most its `count`, and none if the guide lets none end. */
export async function beamSearch(
  decoding: Decoding,
  searches: readonly Search[],
  width: number,
  end: number,
): Promise<Finished[][]> {
  const beams = searches.map((search) => new Beam(search));
  while (beams.some(({ live }) => live.length > 0)) {
    const choices = await decoding.step(
      beams.map(({ live }) =>
        live.map(({ parent, pieces, guide }) => ({ parent, piece: pieces.at(-1), wanted: guide.wanted })),
      ),
    );
    for (const [i, beam] of beams.entries()) if (beam.live.length > 0) beam.advance(choices[i]!, width, end);
  }
  return beams.map(({ finished }, i) => finished.slice(0, searches[i]!.count));
}

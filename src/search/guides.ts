// Guides that work on pieces alone. Bans, which need words, are in bans.ts.
import type { Guide } from "./beam.ts";

/** Allows what every guide allows. Their banks and penalties add up. */
export function allOf(guides: readonly Guide[]): Guide {
  return {
    wanted: [...new Set(guides.flatMap(({ wanted }) => wanted))],
    bank: guides.reduce((total, { bank }) => total + bank, 0),
    penalty: guides.reduce((total, { penalty }) => total + penalty, 0),
    next(piece) {
      const next: Guide[] = [];
      for (const guide of guides) {
        const after = guide.next(piece);
        if (!after) return undefined;
        next.push(after);
      }
      return allOf(next);
    },
  };
}

/** A guide that asks for nothing, and only forbids or penalises. */
export const watching = (next: Guide["next"], penalty = 0): Guide => ({ wanted: [], bank: 0, penalty, next });

function countOf(run: readonly number[], pieces: readonly number[]): number {
  let count = 0;
  for (let at = 0; at + run.length <= pieces.length; at++) if (run.every((id, i) => pieces[at + i] === id)) count++;
  return count;
}

/** Runs of this many pieces hardly ever recur by chance. */
const LOOP = 4;

/** No piece stutters and no run of pieces recurs, beyond what the source does itself. */
export function withoutLoops(source: readonly number[], opensWord: (piece: number) => boolean): Guide {
  const after = (earlier: readonly number[]): Guide =>
    watching((piece) => {
      const pieces = [...earlier, piece];
      const exceeds = (length: number, free: number) => {
        const run = pieces.slice(-length);
        const count = countOf(run, pieces);
        return count > free && count > countOf(run, source);
      };
      const stutters = piece === earlier.at(-1) && opensWord(piece) && exceeds(2, 0);
      return stutters || (earlier.includes(piece) && exceeds(LOOP, 1)) ? undefined : after(pieces);
    });
  return after([]);
}

/** Charges `costs[i]` for writing the source's piece i straight after the one before it: that is, for copying. */
export function againstCopying(source: readonly number[], costs: readonly number[]): Guide {
  const after = (last: number | undefined, penalty: number): Guide =>
    watching((piece) => {
      const at = source.findIndex((id, i) => id === piece && source[i - 1] === last);
      return after(piece, penalty + (costs[at] ?? 0));
    }, penalty);
  return after(undefined, 0);
}

/** The spellings, in pieces, of something that the output must hold. Any one will do. */
export type Phrase = readonly (readonly number[])[];

/** How many of the spelling's first pieces the output ends with. */
function progressOf(spelling: readonly number[], pieces: readonly number[]): number {
  for (let length = Math.min(spelling.length, pieces.length); length > 0; length--) {
    if (spelling.slice(0, length).every((id, i) => pieces.at(i - length) === id)) return length;
  }
  return 0;
}

/** The output may end only once it holds every phrase. A piece that `runsOn` from one would make it another word. */
export function requiring(phrases: readonly Phrase[], end: number, runsOn: (piece: number) => boolean): Guide {
  function after(pieces: readonly number[], missing: readonly Phrase[], justMet: boolean): Guide {
    const wanted = missing.flat().map((spelling) => ({ spelling, done: progressOf(spelling, pieces) }));
    return {
      wanted: wanted.flatMap(({ spelling, done }) => spelling[done] ?? []),
      bank: 2 * (phrases.length - missing.length) + Number(wanted.some(({ done }) => done > 0)),
      penalty: 0,
      next(piece) {
        if ((piece === end && missing.length > 0) || (justMet && runsOn(piece))) return undefined;
        const longer = [...pieces, piece];
        const met = missing.findIndex((phrase) => phrase.some((ids) => progressOf(ids, longer) === ids.length));
        return met < 0 ? after(longer, missing, false) : after([], missing.toSpliced(met, 1), true);
      },
    };
  }
  return after([], phrases, false);
}

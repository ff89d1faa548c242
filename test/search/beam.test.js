import { expect, test } from "vitest";
import { beamSearch, unguided } from "../../src/search/beam.ts";
import { againstCopying, allOf, requiring, watching, withoutLoops } from "../../src/search/guides.ts";

const [END, A, B, C] = [0, 1, 2, 3];

/** A model whose next piece depends on the last alone. It offers the pieces in its table, and any wanted ones. */
const bigrams = (table) => ({
  step: async (sentences) =>
    sentences.map((rows) =>
      rows.map(({ piece = "start", wanted }) =>
        Object.entries({ ...Object.fromEntries(wanted.map((id) => [id, 1e-6])), ...table[piece] })
          .map(([id, chance]) => ({ piece: Number(id), logProb: Math.log(chance) }))
          .sort((a, b) => b.logProb - a.logProb),
      ),
    ),
});

async function outputs(table, width, settings = {}) {
  const search = { guide: unguided, maxLength: 10, count: width, ...settings };
  const [finished] = await beamSearch(bigrams(table), [search], width, END);
  return finished.map(({ pieces }) => pieces.slice(0, -1));
}

const FORK = { start: { [A]: 0.6, [B]: 0.4 }, [A]: { [END]: 0.4, [C]: 0.3 }, [B]: { [END]: 1 }, [C]: { [END]: 0.1 } };

test("a wider beam finds the likelier whole that greedy search misses", async () => {
  expect(await outputs(FORK, 1)).toEqual([[A]]);
  expect(await outputs(FORK, 2)).toEqual([[B], [A]]);
});

test("a hypothesis that does not end in time is dropped, not cut off", async () => {
  expect(await outputs({ start: { [A]: 1 }, [A]: { [A]: 1 } }, 2)).toEqual([]);
});

test("banks force in a phrase that the model would never write, whole", async () => {
  const table = { start: { [A]: 1 }, [A]: { [END]: 0.9, [A]: 0.1 }, [B]: { [A]: 1 }, [C]: { [END]: 1 } };
  const guide = requiring([[[B, C]]], END, () => false);
  const found = await outputs(table, 4, { guide });
  expect(found.length).toBeGreaterThan(0);
  for (const pieces of found) expect(pieces.join("")).toContain(`${B}${C}`);
});

test("where the end is refused, stopsWhenSure drops the hypothesis rather than tack pieces on", async () => {
  const table = { start: { [A]: 1 }, [A]: { [END]: 0.99, [B]: 0.01 }, [B]: { [END]: 1 } };
  const after = (last) => watching((piece) => (piece === END && last !== B ? undefined : after(piece)));
  expect(await outputs(table, 2, { guide: after() })).toEqual([[A, B]]);
  expect(await outputs(table, 2, { guide: after(), stopsWhenSure: true })).toEqual([]);
});

test("a cost on copying turns the search away from the source", async () => {
  expect(await outputs(FORK, 1, { guide: againstCopying([A, END], [1, 0]) })).toEqual([[B]]);
  expect(await outputs(FORK, 1, { guide: againstCopying([A, END], [0.1, 0]) })).toEqual([[A]]);
});

test("an aborted search stops at its next step", async () => {
  expect(await outputs(FORK, 2, { signal: AbortSignal.abort() })).toEqual([]);
});

const allows = (guide, pieces) => pieces.reduce((state, piece) => state?.next(piece), guide) !== undefined;

test("loops are forbidden, except those of the source", () => {
  const loop = [1, 2, 3, 4, 1, 2, 3, 4];
  const guideFor = (source) => allOf([unguided, withoutLoops(source, () => true)]);
  expect(allows(guideFor([1, 2, 3, 4]), loop)).toBe(false);
  expect(allows(guideFor(loop), loop)).toBe(true);
  expect(allows(guideFor(loop), [...loop, 1, 2, 3, 4])).toBe(false);
  expect(allows(guideFor([1, 2]), [1, 1])).toBe(false);
  expect(allows(guideFor([1, 1]), [1, 1])).toBe(true);
});

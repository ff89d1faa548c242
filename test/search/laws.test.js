import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { Decoder, paddedLength } from "../../src/models/decoder.ts";
import { BUNDLED_MODEL, readModel } from "../../src/models/folder.ts";
import { importModel } from "../../src/models/hugging-face.ts";
import { beamSearch, unguided } from "../../src/search/beam.ts";
import { fixture, logitsOf } from "../models/fixtures.js";

/** A random model hardly ever ends by itself. */
const endingAt = (length, end) => ({
  wanted: [end],
  bank: 0,
  penalty: 0,
  next: (piece) => ((piece === end) === (length === 1) ? endingAt(length - 1, end) : undefined),
});

describe("a tiny model in float32", () => {
  let model, decoder, source;
  beforeAll(async () => {
    model = await importModel(fixture("t5-tiny-gated"));
    decoder = await Decoder.open(model, { threads: 1 });
    const { ids } = model.tokenizer.encode("the cat is on a mat");
    source = { ids, actions: ids.map(() => 0) };
  });
  afterAll(() => decoder.release());

  const search = async (width, length) => {
    const { end } = model.tokenizer;
    const settings = { guide: endingAt(length, end), maxLength: length, count: width };
    return (await beamSearch(await decoder.begin([source], width), [settings], width, end))[0];
  };

  test("a beam of one is greedy", async () => {
    const { size, end } = model.tokenizer;
    const greedy = [];
    while (greedy.length < 6) {
      const [logits] = await logitsOf(model, [{ sourceIds: source.ids, targetIds: [...greedy, end] }]);
      const last = logits.slice(-size).with(end, -Infinity);
      greedy.push(last.indexOf(Math.max(...last)));
    }
    expect((await search(1, 7)).map(({ pieces }) => pieces)).toEqual([[...greedy, end]]);
  });

  test("cached decoding gives every beam the probability that one uncached pass does", async () => {
    const finished = await search(5, 12);
    expect(new Set(finished.map(({ pieces }) => `${pieces}`)).size).toBe(5);
    const forced = await decoder.force(finished.map(({ pieces }) => ({ source, target: pieces })));
    for (const [i, { logProb }] of finished.entries()) {
      expect(logProb).toBeCloseTo(
        forced[i].logProbs.reduce((a, b) => a + b),
        3,
      );
    }
  });

  test("a search that is primed with an opening scores what follows it as one uncached pass does", async () => {
    const [{ end }, opening] = [model.tokenizer, source.ids.slice(0, 4)];
    const decoding = await decoder.begin([source], 3);
    await decoding.prime(opening);
    const [finished] = await beamSearch(decoding, [{ guide: endingAt(5, end), maxLength: 5, count: 3 }], 3, end);
    const forced = await decoder.force(finished.map(({ pieces }) => ({ source, target: [...opening, ...pieces] })));
    expect(finished).toHaveLength(3);
    for (const [i, { logProb }] of finished.entries()) {
      const own = forced[i].logProbs.slice(opening.length);
      expect(logProb).toBeCloseTo(
        own.reduce((a, b) => a + b),
        3,
      );
    }
  });
});

test("a sentence's hypotheses are the same to the last bit, alone and in any batch", async () => {
  const model = await readModel(BUNDLED_MODEL);
  const decoder = await Decoder.open(model, { threads: 1 });
  const sources = [
    "The parcel should arrive at your office by the end of the week.",
    "We could not find a table for the whole group.",
    "Please switch off the lights before you leave the building tonight.",
    "My sister is learning to play the piano at school.",
    "Call me.",
    "Although the museum was closed for repairs, the guide let us walk through the garden and see the old fountain.",
  ].map((text) => {
    const { ids } = model.tokenizer.encode(text);
    return { ids, actions: ids.map((_, i) => i % 3) };
  });
  expect(new Set(sources.map(paddedLength)).size).toBe(1);
  const run = async (batch) => {
    const searches = batch.map(() => ({ guide: unguided, maxLength: 30, count: 3 }));
    return beamSearch(await decoder.begin(batch, 3), searches, 3, model.tokenizer.end);
  };
  const alone = [];
  for (const source of sources) alone.push(...(await run([source])));
  // They must end at different steps, so that the batch shrinks on the way.
  expect(new Set(alone.map(([best]) => best.pieces.length)).size).toBeGreaterThan(1);
  expect(await run(sources)).toEqual(alone);
  expect(await run([sources[3], sources[0]])).toEqual([alone[3], alone[0]]);
  await decoder.release();
});

// What holds for every network.
import { describe, expect, onTestFinished, test } from "vitest";
import { Decoder } from "../../src/models/decoder.ts";
import { importModel } from "../../src/models/hugging-face.ts";
import { inInt8 } from "../../src/models/model.ts";
import { beamSearch, unguided } from "../../src/search/beam.ts";
import { dot, largestGap, norm, randomArray, relativeError } from "../graph/arrays.js";
import { objectiveFor } from "../train/fixtures.js";
import { fixture, logitsOf } from "./fixtures.js";
import { designsOf, livelyModel } from "./paper.js";

const t5 = await importModel(fixture("t5-tiny"));
t5.weights.set("actions", randomArray(t5.weights.get("actions").length, "actions"));
const MODELS = [["t5", t5]];
for (const [name, design] of Object.entries(designsOf(8))) MODELS.push([name, await livelyModel(design)]);

const PAIRS = [
  { sourceIds: [2, 60, 61, 62, 60, 3], actions: [2, 0, 1, 2, 0, 1], targetIds: [61, 70, 3] },
  { sourceIds: [2, 65, 3], actions: [2, 1, 1], targetIds: [66, 65, 40, 41, 3] },
  { sourceIds: [2, 9, 10, 3], actions: [2, 2, 0, 1], targetIds: [3] },
];
const sourceOf = ({ sourceIds, actions }) => ({ ids: sourceIds, actions });

function logProbOf(logits, ids) {
  const size = logits.length / ids.length;
  return ids.reduce((total, id, t) => {
    const row = logits.slice(t * size, (t + 1) * size);
    return total + row[id] - Math.log(row.reduce((sum, logit) => sum + Math.exp(logit), 0));
  }, 0);
}

describe.each(MODELS)("%s", (name, model) => {
  test("padding and neighbours change nothing, and a later piece changes no earlier logit", async () => {
    const together = await logitsOf(model, PAIRS);
    const [short] = await logitsOf(model, [{ ...PAIRS[1], targetIds: [66, 65, 7] }]);
    expect(largestGap(short, together[1].slice(0, short.length))).toBeLessThan(1e-4);
  });

  test("the actions and the source's order move the logits", async () => {
    const [plain, marked, swapped] = await logitsOf(model, [
      PAIRS[0],
      { ...PAIRS[0], actions: [2, 0, 2, 1, 0, 1] },
      { ...PAIRS[0], sourceIds: [2, 60, 62, 61, 60, 3], actions: [2, 0, 2, 1, 0, 1] },
    ]);
    expect(largestGap(marked, plain)).toBeGreaterThan(1e-3);
    expect(largestGap(swapped, plain)).toBeGreaterThan(1e-3);
  });

  test("cached beams have the probabilities of an uncached pass, as sentences finish at different steps", async () => {
    const decoder = await Decoder.open(model, { threads: 1 });
    onTestFinished(() => decoder.release());
    const { end } = model.tokenizer;
    const endingAt = (left) => ({
      ...unguided,
      wanted: [end],
      next: (piece) => ((piece === end) === (left === 1) ? endingAt(left - 1) : undefined),
    });
    const searches = [2, 6, 4].map((length) => ({ guide: endingAt(length), maxLength: 9, count: 3 }));
    const found = await beamSearch(await decoder.begin(PAIRS.map(sourceOf), 3), searches, 3, end);
    const all = found.flatMap((own, i) =>
      own.map(({ pieces, logProb }) => ({ ...PAIRS[i], targetIds: pieces, logProb })),
    );
    expect(all).toHaveLength(9);
    const uncached = (await logitsOf(model, all)).map((logits, i) => logProbOf(logits, all[i].targetIds));
    expect(
      largestGap(
        uncached,
        all.map(({ logProb }) => logProb),
      ),
    ).toBeLessThan(1e-3);
  });

  // T5's is in objective.test.js.
  test.skipIf(name === "t5")(
    "each weight's gradient matches finite differences, with dropout and a shortlist",
    async () => {
      const fields = { rank: 0, freezeEmbeddings: false, dropout: 0.1, shortlist: 20 };
      const { objective, values } = await objectiveFor(model, fields);
      const batch = PAIRS.map((pair) => ({ source: sourceOf(pair), target: pair.targetIds }));
      const { gradients } = await objective.gradients(batch, 0);
      for (const [i, [name, weight]] of Object.entries(values).entries()) {
        // A key's bias adds the same to every score of a softmax.
        if (!/^(?!attention).*key\.bias/.test(name)) expect(norm(gradients[i]), name).toBeGreaterThan(1e-6);
        const start = weight.slice();
        const steepness = norm(gradients[i]) + 1e-9;
        const along = gradients[i].map((slope) => slope / steepness);
        const noise = randomArray(weight.length, name, "direction");
        const length = norm(noise);
        const direction = along.map((value, j) => value + noise[j] / length);
        const lossAt = async (shift) => {
          weight.set(start.map((value, j) => value + shift * direction[j]));
          return (await objective.gradients(batch, 0)).loss;
        };
        const estimated = ((await lossAt(0.003)) - (await lossAt(-0.003))) / 0.006;
        expect(Math.abs(dot(gradients[i], direction) - estimated), name).toBeLessThan(
          5e-4 + 0.02 * Math.abs(estimated),
        );
        weight.set(start);
      }
    },
  );
});

test.each(Object.entries(designsOf(64)).slice(2))("%s is nearly the same in int8", async (_, design) => {
  const lively = await livelyModel(design);
  const weights = new Map([...lively.weights].map(([name, values]) => [name, values.map((value) => 0.4 * value)]));
  const model = { ...lively, weights };
  const error = relativeError((await logitsOf(inInt8(model), PAIRS)).flat(), (await logitsOf(model, PAIRS)).flat());
  expect(error).toBeGreaterThan(0);
  expect(error).toBeLessThan(0.03);
});

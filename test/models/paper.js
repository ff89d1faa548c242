// Tiny versions of the paper's models, and a task for them.
import { newModel } from "../../src/train/new-model.ts";
import { parseRecipe } from "../../src/train/recipe.ts";
import { randomArray } from "../graph/arrays.js";
import { fixture } from "./fixtures.js";

export const bert = fixture("bert-tiny");

const stack = (width, layers = 1) => ({ layers, width, heads: 2, feedForwardWidth: 2 * width });

/** Between them, they have every option. */
export const designsOf = (width) => ({
  tfm: { type: "transformer", encoder: stack(width), decoder: stack(width, 2) },
  "tfm with a wider encoder and concatenated actions": {
    type: "transformer",
    actions: "concatenate",
    encoder: stack(width + 4),
    decoder: stack(width),
  },
  "tfm with pre-norm, tied embeddings and a pointer": {
    type: "transformer",
    encoder: stack(width),
    decoder: stack(width),
    norm: "pre",
    tiedEmbeddings: true,
    pointer: true,
  },
  lstm: { type: "lstm", width, encoderLayers: 2 },
});

/** With weights so large, and biases so uneven, that every part moves the output. */
export async function livelyModel(network) {
  const recipe = parseRecipe({ network, bert });
  const model = await newModel(recipe.network, recipe, [], () => {});
  const lively = (values, name) => randomArray(values.length, name).map((noise, i) => values[i] + 0.5 * noise);
  return { ...model, weights: new Map([...model.weights].map(([name, values]) => [name, lively(values, name)])) };
}

/** "We like the cat." becomes "The cat is what we like." */
export const PAIRS = ["We", "They"].flatMap((who) =>
  ["like", "see", "want"].flatMap((verb) =>
    ["home", "cat", "dog", "boat"].map((noun) => ({
      source: `${who} ${verb} the ${noun}.`,
      target: `The ${noun} is what ${who.toLowerCase()} ${verb}.`,
    })),
  ),
);

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { markedPieces } from "../../src/actions/wordpieces.ts";
import { readAnyModel, readModel, readWordPiece } from "../../src/models/folder.ts";
import { configOf, parameterCount } from "../../src/models/model.ts";
import { serializeSafetensors } from "../../src/models/safetensors.ts";
import { newModel } from "../../src/train/new-model.ts";
import { loadRecipe, parseRecipe } from "../../src/train/recipe.ts";
import { expectRefusal } from "../formats/scratch.js";
import { largestGap, randomArray } from "../graph/arrays.js";
import { changedCopy, copyOf, fixture, logitsOf, readJson, withFields } from "./fixtures.js";
import { bert, designsOf } from "./paper.js";

// The authors' code also counts BERT's pooler and token types, which do nothing here, and PyTorch's second LSTM bias.
const bertExtras = (encoder, decoder) => encoder * encoder + encoder + 2 * encoder + 2 * decoder;

test.each([
  ["tfm", 41_026_266, bertExtras(450, 450), "41.23"],
  ["tfmem", 57_852_984, bertExtras(768, 450), "58.45"],
  ["lstm", 48_738_522, 6 * 4 * 225 + 4 * 450, "48.75"],
])("%s has the parameters of Appendix D", async (name, ours, extras, millions) => {
  const { network } = await loadRecipe(fileURLToPath(new URL(`../../experiments/paper/${name}.yaml`, import.meta.url)));
  const countWith = (actions) => parameterCount(configOf({ ...network, actions, vocabulary: 30_522 }));
  expect(countWith("add")).toBe(ours);
  expect(((ours + extras) / 1e6).toFixed(2)).toBe(millions);
  expect(ours - countWith("none")).toBe(3 * (network.width ?? network.encoder.width));
});

const whole = await readWordPiece(bert);
const namesOf = (tokenizer, rows) => rows.map((row) => tokenizer.nameOf(tokenizer.pieces[row])).join(" ");

test("a cut vocabulary has the commonest pieces first, and spells and marks the others letter by letter", () => {
  const cut = whole.cutTo(["the cat", "the dog", "The cat."]);
  expect(namesOf(cut, [0, 1])).toBe("the cat");
  const { ids, scored } = cut.read("The boats improved!");
  expect(scored).toBe("the boat improv");
  const marked = markedPieces(cut, ids, ["keep", "change", "optional", "keep", "keep"]);
  expect(namesOf(cut, marked.ids)).toBe("[CLS] the b ##o ##a ##t i ##m ##p ##r ##o ##v [UNK] [SEP]");
  expect(marked.actions.join("")).toBe("21222200011111");
  expect(cut.textOf(cut.targetOf(ids))).toBe(scored);
  expect(whole.cutTo(["the cat", "the dog", "The cat."], cut.size - 1).pieces).toEqual(
    cut.pieces.filter((id) => cut.nameOf(id) !== "dog"),
  );
});

test("TFMEM starts from BERT's embeddings, for the pieces that it keeps", async () => {
  const folder = copyOf("bert-tiny");
  const shapes = { word_embeddings: [whole.size, 8], position_embeddings: [512, 8], token_type_embeddings: [2, 8] };
  const tensors = new Map(
    [
      ...Object.entries(shapes).map(([name, shape]) => [`${name}.weight`, shape]),
      ["LayerNorm.gamma", [8]],
      ["LayerNorm.beta", [8]],
    ].map(([name, shape]) => [
      `bert.embeddings.${name}`,
      { shape, data: randomArray(shape[0] * (shape[1] ?? 1), name) },
    ]),
  );
  writeFileSync(join(folder, "model.safetensors"), Buffer.concat(serializeSafetensors({ tensors, metadata: {} })));
  const start = (width) => {
    const recipe = parseRecipe({
      network: designsOf(width).tfm,
      bert: folder,
      bertEmbeddings: true,
      vocabulary: "used",
    });
    return newModel(recipe.network, recipe, ["dog"], () => {});
  };
  const { weights } = await start(8);
  const theirs = (name, row) => tensors.get(`bert.embeddings.${name}`).data.slice(8 * row, 8 * row + 8);
  expect(weights.get("encoder.words").slice(0, 8)).toEqual(theirs("word_embeddings.weight", whole.read("dog").ids[0]));
  expect(weights.get("encoder.positions").slice(8, 16)).toEqual(
    theirs("position_embeddings.weight", 1).map((value, i) => value + theirs("token_type_embeddings.weight", 0)[i]),
  );
  expect(weights.get("encoder.embedding.norm")).toEqual(theirs("LayerNorm.gamma", 0));
  expect(weights.get("encoder.embedding.norm.bias")).toEqual(theirs("LayerNorm.beta", 0));
  await expectRefusal(start(16), "model-damaged", /8 wide, and the recipe's encoder 16/);
});

test.each(["transformer-v1", "lstm-v1"])("the folder %s gives the logits that it did", async (name) => {
  const { pair, logits } = readJson(fixture(`${name}/logits.json`));
  expect(largestGap((await logitsOf(await readAnyModel(fixture(name)), [pair], 9))[0], logits)).toBeLessThan(2e-3);
});

test("a paper model is refused for paraphrasing, and a damaged one with the cause", async () => {
  await expectRefusal(readModel(fixture("lstm-v1")), "benchmark-model", /parakeep evaluate/);
  const changed = (file, fields) => readAnyModel(changedCopy("lstm-v1", file, withFields(fields)));
  await expectRefusal(changed("config.json", { preprocessing: undefined }), "model-damaged", /expected paper/);
  await expectRefusal(changed("config.json", { decoding: { method: "best" } }), "model-damaged", /decoding\.method/);
  await expectRefusal(changed("tokenizer.json", { model_pieces: [0, 1, 2, 999] }), "model-damaged", /id 999/);
  await expectRefusal(changed("tokenizer.json", { model_pieces: undefined }), "model-damaged", /87 pieces/);
});

// Decodes greedily from what `parakeep export --out DIR` writes, with no code of Parakeep's.
//   node examples/onnx.js DIR "Please send me the invoice." send
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Tokenizer } from "@huggingface/tokenizers";
import { InferenceSession, Tensor } from "onnxruntime-node";

const [folder, text, ...wordsToChange] = process.argv.slice(2);
const [START, END, OPTIONAL, CHANGE, MOST_PIECES] = [0, 1, 0, 2, 160];

const tokenizer = new Tokenizer(JSON.parse(readFileSync(join(folder, "tokenizer.json"), "utf8")), {});
const encoder = await InferenceSession.create(join(folder, "encoder.onnx"));
const decoder = await InferenceSession.create(join(folder, "decoder.onnx"));

const integers = (values, ...shape) => new Tensor("int32", Int32Array.from(values), shape);
const counting = (length) => integers(Array(length).keys(), length);
const nothingHidden = (length) => new Tensor("float32", new Float32Array(length), [1, 1, 1, length]);

// Each piece has the action of its word.
const source = text.split(/\s+/).flatMap((word) => {
  const action = wordsToChange.includes(word.replace(/^\p{P}+|\p{P}+$/gu, "")) ? CHANGE : OPTIONAL;
  return tokenizer.encode(word, { add_special_tokens: false }).ids.map((id) => ({ id, action }));
});
source.push({ id: END, action: OPTIONAL });
const column = (key) =>
  integers(
    source.map((piece) => piece[key]),
    source.length,
    1,
  );
const sourceMask = nothingHidden(source.length);
const context = await encoder.run({
  sourceTokens: column("id"),
  sourceActions: column("action"),
  sourcePositions: counting(source.length),
  sourceMask,
});

const past = {};
for (const { name, shape } of decoder.inputMetadata.filter(({ name }) => name.startsWith("past"))) {
  past[name] = new Tensor("float32", [], [0, 1, ...shape.slice(2)]);
}
const pieces = [START];
while (pieces.at(-1) !== END && pieces.length < MOST_PIECES) {
  const { logits, ...present } = await decoder.run({
    ...context,
    ...past,
    sourceMask,
    targetTokens: integers(pieces.slice(-1), 1, 1),
    targetPositions: integers([pieces.length - 1], 1),
    keyPositions: counting(pieces.length),
    targetMask: nothingHidden(pieces.length),
  });
  for (const [name, { data, dims }] of Object.entries(past)) {
    const joined = [...data, ...present[name.replace("past", "present")].data];
    past[name] = new Tensor("float32", joined, dims.with(0, pieces.length));
  }
  pieces.push(logits.data.indexOf(Math.max(...logits.data)));
}
console.log(tokenizer.decode(pieces, { skip_special_tokens: true }));

// Doubles how far the Keep and Change embeddings lie from the Optional one. Training moves them too slowly on its own.
//   node experiments/bundled/widen-actions.js STAGE1 OUT
import { readModel, writeModel } from "../../dist/models/folder.js";

const [from, out] = process.argv.slice(2);
const model = await readModel(from);
const actions = model.weights.get("actions");
const width = actions.length / 3;
for (let i = width; i < actions.length; i++) actions[i] += actions[i] - actions[i % width];
await writeModel(out, model);

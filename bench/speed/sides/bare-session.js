// The least that a program with a model of our size must do before it can answer.
import { InferenceSession } from "onnxruntime-node";

const [folder, threads] = process.argv.slice(2);
await InferenceSession.create(`${folder}/model.onnx`, { intraOpNumThreads: Number(threads) });
console.log("Loaded.");

// transformers.js in int8, greedy. It runs on the version of ONNX Runtime that it asks for.
import { createRequire } from "node:module";
import { join } from "node:path";
import { PEERS } from "../install.js";
import { serve } from "./serve.js";

const { AutoModelForSeq2SeqLM, env, Tensor } = createRequire(join(PEERS, "package.json"))("@huggingface/transformers");
env.allowRemoteModels = false;

const row = (values) => new Tensor("int64", BigInt64Array.from(values, BigInt), [1, values.length]);

await serve(async ({ folder, threads }) => {
  const options = { dtype: "q8", session_options: { intraOpNumThreads: threads } };
  const model = await AutoModelForSeq2SeqLM.from_pretrained(folder, options);
  async function answer({ sentences }) {
    const outputs = [];
    for (const { ids, limit } of sentences) {
      const inputs = { input_ids: row(ids), attention_mask: row(ids.map(() => 1)) };
      const { data } = await model.generate({ ...inputs, max_new_tokens: limit });
      outputs.push(Array.from(data.subarray(1), Number));
    }
    return { count: outputs.length, outputs };
  }
  return { ready: { version: env.version }, answer };
});

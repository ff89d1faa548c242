// Our side of the decoding rows: the bare decoder, or the whole product.
import { join } from "node:path";
import { ACTIONS } from "../../../dist/actions/action.js";
import { Paraphraser } from "../../../dist/index.js";
import { readModel } from "../../../dist/models/folder.js";
import { Engine } from "../../../dist/paraphraser/engine.js";
import { backend } from "../../../dist/runtime/backend.js";
import { unguided } from "../../../dist/search/beam.js";
import { bestTexts } from "../../marking.js";
import { serve } from "./serve.js";

/** Unguided beam search from pieces to pieces. The engine adds only the product's way of making batches. */
async function bareDecoder({ model, threads, beam }) {
  const engine = await Engine.open(await readModel(model), { threads });
  async function search(session, { ids, limit }) {
    const source = { ids, actions: ids.map(() => ACTIONS.indexOf("optional")) };
    const [best] = await session.search(source, { guide: unguided, maxLength: limit, count: beam }, beam);
    return best?.pieces ?? [];
  }
  return async (sentences) => {
    const session = engine.session();
    return { outputs: await Promise.all(sentences.map((sentence) => search(session, sentence))) };
  };
}

async function product({ model, threads, workers, beam, marked }) {
  const paraphraser = await Paraphraser.load({ model, threads, workers });
  return async (sentences) => {
    const items = sentences.map(({ text, marks }) => ({ text, ...(marked && marks) }));
    await bestTexts(paraphraser, items, { beam });
  };
}

/** Turns on ONNX Runtime's profiler in every session that is made from now on, and lists those. */
async function profileSessions(folder) {
  const { InferenceSession } = (await backend()).ort;
  const create = InferenceSession.create.bind(InferenceSession);
  const sessions = [];
  InferenceSession.create = (model, options) => {
    const profileFilePrefix = join(folder, `${sessions.length}`);
    sessions.push(create(model, { ...options, enableProfiling: true, profileFilePrefix }));
    return sessions.at(-1);
  };
  return sessions;
}

await serve(async (job) => {
  const sessions = job.profiles ? await profileSessions(job.profiles) : [];
  const decode = await (job.bare ? bareDecoder(job) : product(job));
  async function answer({ sentences, endProfiles }) {
    if (endProfiles) {
      for (const session of await Promise.all(sessions)) session.endProfiling();
      return {};
    }
    const all = Array.from({ length: job.copies ?? 1 }, () => sentences).flat();
    return { count: all.length, ...(await decode(all)) };
  }
  return { answer };
});

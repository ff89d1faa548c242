import { BUNDLED_MODEL, readModel } from "../models/folder.ts";
import { Engine } from "../paraphraser/engine.ts";
import { type LoadOptions, loadSchema } from "../paraphraser/options.ts";
import { defaultThreads } from "../runtime/backend.ts";
import { check } from "../schema.ts";
import { LoadedParaphraser } from "./loaded.ts";

export class Paraphraser extends LoadedParaphraser {
  /** Loads the bundled model, or the one in a folder. */
  static async load(options: LoadOptions = {}): Promise<Paraphraser> {
    check(loadSchema, options);
    const { model = BUNDLED_MODEL, workers = 1, threads = defaultThreads(), device } = options;
    const each = { model, device, threads: Math.max(1, Math.floor(threads / workers)) };
    const engine = await Engine.open(await readModel(model), each);
    if (workers === 1) return new Paraphraser(engine);
    try {
      const { Pool } = await import("./pool.ts");
      return new Paraphraser(engine, await Pool.start(workers - 1, each));
    } catch (error) {
      await engine.close();
      throw error;
    }
  }
}

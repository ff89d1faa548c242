import { BUNDLED_MODEL, readModel } from "../models/folder.ts";
import { Engine } from "../paraphraser/engine.ts";
import { type LoadOptions, loadSchema } from "../paraphraser/options.ts";
import { check } from "../schema.ts";
import { LoadedParaphraser } from "./loaded.ts";

export class Paraphraser extends LoadedParaphraser {
  /** Loads the bundled model, or the one in a folder. */
  static async load(options: LoadOptions = {}): Promise<Paraphraser> {
    check(loadSchema, options);
    return new Paraphraser(await Engine.open(await readModel(options.model ?? BUNDLED_MODEL), options));
  }
}

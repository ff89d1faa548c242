import { BUNDLED_MODEL, readModel } from "../models/folder.ts";
import { check } from "../schema.ts";
import { Engine } from "./engine.ts";
import { LoadedParaphraser } from "./loaded.ts";
import { type LoadOptions, loadSchema } from "./options.ts";

export class Paraphraser extends LoadedParaphraser {
  /** Loads the bundled model, or the one in a folder. */
  static async load(options: LoadOptions = {}): Promise<Paraphraser> {
    check(loadSchema, options);
    return new Paraphraser(await Engine.open(await readModel(options.model ?? BUNDLED_MODEL), options));
  }
}

import { readFileSync } from "node:fs";
import { runJob } from "../../src/augment/job.ts";
import { placeKeeps } from "../../src/paraphraser/keeps.ts";
import { markText } from "../../src/paraphraser/marks.ts";
import { scratchFile } from "../formats/scratch.js";

/** A paraphraser whose candidates for a text are `write(text, options)`. */
export const rewriter = (write) => ({
  async paraphrase(source, options) {
    const marked = markText(source, options);
    const placed = write(source, options).map((output) => placeKeeps(marked, output));
    return { candidates: placed.map(({ text, kept }) => ({ text, kept, unchanged: text === source })) };
  },
});

export const lowered = (text) => text.replace(/^[A-Z](?=[a-z])/, (letter) => letter.toLowerCase());
export const polite = (text) => [`Please ${lowered(text)}`, `Now ${lowered(text)}`];

export const jobOf = (input, { write = polite, ...rest } = {}) => ({
  input,
  output: `${input}.out`,
  n: 1,
  model: "test/fixtures/model-v1",
  load: async () => rewriter(write),
  onProgress() {},
  onResume() {},
  ...rest,
});

/** What a file with these contents becomes. */
export async function augmented(name, contents, settings) {
  const job = jobOf(scratchFile(name, contents), settings);
  await runJob(job);
  return readFileSync(job.output, typeof contents === "string" ? "utf8" : null);
}

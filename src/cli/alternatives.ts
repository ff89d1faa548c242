import { Command } from "commander";
import { InputError } from "../errors.ts";
import { wholeNumber } from "./flags.ts";
import { loadParaphraser, type ModelFlags, withModelFlags } from "./model-flags.ts";

type Flags = ModelFlags & { word: string; at?: number; n: number; json?: true; quiet?: true };

const EXAMPLE = `
Example:
  $ parakeep alternatives "The meeting was postponed because of the storm." --word postponed -n 5`;

export function alternativesCommand(): Command {
  return withModelFlags(
    new Command("alternatives")
      .description("list substitutes for one word or phrase that fit its sentence")
      .argument("<text>", "the sentence")
      .requiredOption("--word <text>", "the word or phrase to replace")
      .option("--at <offset>", "which occurrence: the one at this offset, from 0 (default: the first)", wholeNumber(0))
      .option("-n <n>", "the most substitutes to print", wholeNumber(1), 10)
      .option("--json", 'print {"alternatives": [{"text", "score"}]}')
      .option("--quiet", "print no warnings"),
  )
    .addHelpText("after", EXAMPLE)
    .action(run);
}

async function occurrenceAt(text: string, word: string, at: number) {
  const [{ findPhrase }, { findWords }] = await Promise.all([import("../text/find.ts"), import("../text/words.ts")]);
  const spans = findPhrase(word.trim(), text, findWords(text));
  const span = spans.find(({ start, end }) => start <= at && at < end);
  if (span) return span;
  const where =
    spans.length > 0 ? `it starts at ${spans.map(({ start }) => start).join(", ")}` : "it is not in the text";
  throw new InputError("mark-not-found", `The word ${JSON.stringify(word)} is not at offset ${at}: ${where}.`);
}

async function run(text: string, flags: Flags): Promise<void> {
  const word = flags.at === undefined ? flags.word : await occurrenceAt(text, flags.word, flags.at);
  const result = await (await loadParaphraser(flags)).alternatives(text, { word, n: flags.n });
  const lines = flags.json ? [JSON.stringify(result)] : result.alternatives.map(({ text }) => text);
  if (result.alternatives.length === 0 && !flags.quiet) process.stderr.write("parakeep: Found no alternatives.\n");
  process.stdout.write(lines.map((line) => `${line}\n`).join(""));
}

import { Command, Option } from "commander";
import { LIMITS } from "../paraphraser/limits.ts";
import { numberBetween, repeated, wholeNumber } from "./flags.ts";
import { type LoadFlags, withLoadFlags } from "./model-flags.ts";

export type ParaphraseFlags = LoadFlags & {
  input?: string;
  output?: string;
  keep?: string[];
  keepFile?: string[];
  change?: string[];
  actions?: string;
  strength?: number;
  n?: number;
  soft?: true;
  beam?: number;
  seed?: number;
  lines?: true;
  diff?: true;
  json?: true;
  quiet?: true;
};

const MORE = `
A mark matches whole words, ignoring case, wherever they occur. Names, numbers
and negation are guarded unless you mark them --change.

Examples:
  $ parakeep "How can I improve my English?" --keep English --change improve -n 3
  $ parakeep "Please resend the invoice." --actions OPOK
  $ parakeep -i draft.md -o reworded.md --keep-file terms.txt --diff
  $ parakeep --lines --json < sentences.txt`;

export function paraphraseCommand(): Command {
  return withLoadFlags(
    new Command("paraphrase")
      .description("reword a sentence, a text or a Markdown file (the default command)")
      .argument("[text]", "the text; without it or --input, standard input is read")
      .option("-i, --input <file>", "read the text from a file")
      .option("-o, --output <file>", "write the result to a file")
      .option("--keep <words>", "a word or phrase that must stay as typed (repeatable)", repeated)
      .option("--keep-file <file>", "a glossary of terms to keep, one a line (repeatable)", repeated)
      .option("--change <words>", "a word or phrase that must go (repeatable)", repeated)
      .option("--actions <letters>", "K (keep), P (change) or O for each word; or optional, keep, change or random")
      .option("--strength <s>", "how much to change, from 0 (a word or two) to 1 (a rewrite)", numberBetween(0, 1))
      .option("-n <n>", "the most candidates to print (default: 1)", wholeNumber(1, LIMITS.n))
      .option("--soft", "as in the paper: marks are hints, and nothing is enforced")
      .option("--beam <n>", "the width of the search (default: 4, or twice -n)", wholeNumber(1, LIMITS.beam))
      .option("--seed <n>", "the seed of --actions random (default: 0)", wholeNumber(0))
      .option("--lines", "take each line as a text of its own")
      .addOption(new Option("--diff", "show what changed; --output still gets the plain result").conflicts("json"))
      .option("--json", "print each result as one line of JSON")
      .option("--quiet", "print no progress or warnings"),
  )
    .addHelpText("after", MORE)
    .action(async (text: string | undefined, flags: ParaphraseFlags) => {
      const { run } = await import("./paraphrase-run.ts");
      await run(text, flags);
    });
}

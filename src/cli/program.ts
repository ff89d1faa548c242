import { readFileSync } from "node:fs";
import { Command } from "commander";
import { actionsCommand } from "./actions.ts";
import { alternativesCommand } from "./alternatives.ts";
import { augmentCommand } from "./augment.ts";
import { evaluateCommand } from "./evaluate.ts";
import { experimentCommand } from "./experiment.ts";
import { exportCommand } from "./export.ts";
import { mergeCommand } from "./merge.ts";
import { paraphraseCommand } from "./paraphrase.ts";
import { prepareCommand } from "./prepare.ts";
import { scoreCommand } from "./score.ts";
import { serveCommand } from "./serve.ts";
import { trainCommand } from "./train.ts";

export const COMMANDS = [
  paraphraseCommand,
  alternativesCommand,
  augmentCommand,
  mergeCommand,
  serveCommand,
  actionsCommand,
  trainCommand,
  evaluateCommand,
  scoreCommand,
  prepareCommand,
  experimentCommand,
  exportCommand,
];

const EXAMPLES = `
Examples:
  $ parakeep "How can I improve my English?" --keep English --change improve -n 3
  $ parakeep -i draft.md -o reworded.md
  $ parakeep paraphrase --help`;

const OWN_FLAGS = ["-h", "--help", "-V", "--version"];

/** `paraphrase` may be left out before a flag, or before text that no command could be mistaken for. */
function withDefaultCommand(args: readonly string[]): string[] {
  const [first = "", ...rest] = args;
  // A list item, or "-5 degrees is cold", is text, though it begins like a flag.
  if (/^-+(?:\d.*)?\s/.test(first)) return ["paraphrase", ...rest, "--", first];
  return /^-|\s/.test(first) && !OWN_FLAGS.includes(first) ? ["paraphrase", ...args] : [...args];
}

export async function runProgram(args: readonly string[]): Promise<void> {
  const { version } = JSON.parse(readFileSync(new URL("../../package.json", import.meta.url), "utf8"));
  const program = new Command("parakeep")
    .description("An offline paraphraser that does what you tell it, word by word.")
    .version(version)
    .enablePositionalOptions()
    .addHelpText("after", EXAMPLES)
    .configureOutput({ outputError: (text, write) => write(text.replace(/^error:/, "parakeep:")) })
    .exitOverride();
  for (const command of COMMANDS) program.addCommand(command().copyInheritedSettings(program));
  await program.parseAsync(withDefaultCommand(args), { from: "user" });
}

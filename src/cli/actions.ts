import { Command } from "commander";
import { InputError } from "../errors.ts";

const EXAMPLE = `
Example:
  $ parakeep actions "How can I improve my English?" "How do I make my English better?"
  How can I improve my English
  K   P   K P       K  K`;

export function actionsCommand(): Command {
  return new Command("actions")
    .description("label each word of a source K (keep) if a paraphrase has it, ignoring case, and P (change) if not")
    .argument("<source>", "the sentence whose words are labelled")
    .argument("<target>", "its paraphrase")
    .option("--json", 'print {"words": […], "actions": […]}')
    .addHelpText("after", EXAMPLE)
    .action(run);
}

async function run(source: string, target: string, { json }: { json?: true }): Promise<void> {
  const [{ actionsFrom, LETTERS }, { findWords }] = await Promise.all([
    import("../actions/action.ts"),
    import("../text/words.ts"),
  ]);
  const wordsOf = (text: string, name: string) => {
    const words = findWords(text).map((word) => word.text);
    if (words.length === 0) throw new InputError("empty-input", `The ${name} has no words.`);
    return words;
  };
  const words = wordsOf(source, "source");
  const actions = actionsFrom(words, wordsOf(target, "target")).map((action) => LETTERS[action]);
  const letters = actions.map((letter, i) => letter.padEnd([...words[i]!].length)).join(" ");
  process.stdout.write(`${json ? JSON.stringify({ words, actions }) : `${words.join(" ")}\n${letters.trimEnd()}`}\n`);
}

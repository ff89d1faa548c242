import { InputError } from "../errors.ts";
import { refuseOverwrite, writeFileAtomic } from "../formats/atomic.ts";
import { inputName, readLines, readText } from "../formats/decode.ts";
import type { Result } from "../paraphraser/result.ts";
import { loadParaphraser } from "./model-flags.ts";
import { noticesOf } from "./notices.ts";
import type { ParaphraseFlags } from "./paraphrase.ts";
import { type ProgressBar, progressBar } from "./progress.ts";

const optionsOf = ({ keep, change, actions, strength, n, soft, beam, seed }: ParaphraseFlags) => {
  return { keep, change, actions, strength, n, soft, beam, seed };
};

const isEmpty = (input: string | undefined) =>
  new InputError(
    "empty-input",
    input === undefined ? "The text is empty." : `There is no text in ${inputName(input)}.`,
  );

/** Candidates stand one to a line. Those with several lines are set apart by a rule. */
function printed({ source, candidates }: Result): string {
  const texts = candidates.map(({ text }) => (/[\r\n]$/.test(text) ? text : `${text}\n`));
  return texts.join(/[\r\n]/.test(source.trimEnd()) ? `${"=".repeat(40)}\n` : "");
}

async function* whole(text: string | undefined, input: string | undefined, flags: ParaphraseFlags, bar: ProgressBar) {
  const source = text ?? (await readText(input!));
  if (source.trim() === "") throw isEmpty(input);
  const paraphraser = await loadParaphraser(flags);
  const result = await paraphraser.paraphrase(source, { ...optionsOf(flags), onProgress: bar.update });
  for (const notice of noticesOf(result)) bar.warn(notice);
  bar.finish();
  // A file that becomes a file keeps its ending, with or without a line break.
  const isCopy = input !== undefined && flags.output !== undefined && result.candidates.length === 1;
  if (flags.json) yield `${JSON.stringify(result)}\n`;
  else yield isCopy ? result.candidates[0]!.text : printed(result);
}

async function* byLine(text: string | undefined, input: string | undefined, flags: ParaphraseFlags, bar: ProgressBar) {
  const lines = text === undefined ? readLines(input!) : text.split(/\r\n?|\n/);
  const paraphraser = await loadParaphraser(flags);
  let [count, hasText] = [0, false];
  for await (const result of paraphraser.paraphraseMany(lines, { ...optionsOf(flags), onWarning: bar.warn })) {
    count++;
    hasText ||= result.source.trim() !== "";
    for (const notice of noticesOf(result)) bar.warn(`Line ${count}: ${notice}`);
    if (flags.output === undefined && process.stdout.isTTY) bar.finish();
    else bar.update(count, undefined);
    // With one candidate each, line i of the output is line i of the input.
    yield flags.json ? `${JSON.stringify(result)}\n` : printed(result) + ((flags.n ?? 1) > 1 ? "\n" : "");
  }
  if (!hasText) throw isEmpty(input);
}

export async function run(text: string | undefined, flags: ParaphraseFlags): Promise<void> {
  if (text !== undefined && flags.input !== undefined) {
    throw new InputError("bad-usage", "Give the text or --input, not both.");
  }
  if (text === undefined && flags.input === undefined && process.stdin.isTTY) {
    throw new InputError("empty-input", "There is no text. Give it as an argument, with --input, or through a pipe.");
  }
  const [input, output] = [text === undefined ? (flags.input ?? "-") : undefined, flags.output ?? "-"];
  if (input !== undefined) await refuseOverwrite(output, [input]);
  const bar = progressBar(flags);
  try {
    await writeFileAtomic(output, (flags.lines ? byLine : whole)(text, input, flags, bar));
  } finally {
    bar.finish();
  }
}

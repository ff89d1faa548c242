import { InputError } from "../errors.ts";
import { isFileOutput, refuseOverwrite, writeFileAtomic } from "../formats/atomic.ts";
import { inputName, readDocument, readLines } from "../formats/decode.ts";
import { canEncode, encode, UTF8 } from "../formats/encode.ts";
import { refuseLongText } from "../paraphraser/limits.ts";
import type { Result } from "../paraphraser/result.ts";
import { diffsOf } from "./diff.ts";
import { readGlossary } from "./glossary.ts";
import { loadParaphraser } from "./model-flags.ts";
import { Notices } from "./notices.ts";
import type { ParaphraseFlags } from "./paraphrase.ts";
import { type ProgressBar, progressBar } from "./progress.ts";

/** There is a `text` from the command line, or else an `input` to read. */
type Task = {
  readonly text: string | undefined;
  readonly input: string | undefined;
  readonly flags: ParaphraseFlags;
  readonly bar: ProgressBar;
  /** The glossary's terms that are in a text. */
  termsIn(text: string): string[];
};

const optionsOf = ({ keep, change, actions, strength, n, soft, beam, seed }: ParaphraseFlags) => {
  return { keep, change, actions, strength, n, soft, beam, seed };
};

const isEmpty = (input: string | undefined) =>
  new InputError(
    "empty-input",
    input === undefined ? "The text is empty." : `There is no text in ${inputName(input)}.`,
  );

/** Candidates stand one to a line. Those with several lines are set apart by a rule. */
function printed(result: Result, { n = 1, lines }: ParaphraseFlags, texts = result.candidates.map(({ text }) => text)) {
  const ended = texts.map((text) => (/[\r\n]$/.test(text) ? text : `${text}\n`));
  // With one candidate each, line i of the output is line i of the input.
  return ended.join(/[\r\n]/.test(result.source.trimEnd()) ? `${"=".repeat(40)}\n` : "") + (lines && n > 1 ? "\n" : "");
}

/** What goes to the output. If that is a file, it gets no marks, and the changes are printed instead. */
function outputOf(result: Result, flags: ParaphraseFlags): string {
  if (flags.json) return `${JSON.stringify(result)}\n`;
  if (!flags.diff) return printed(result, flags);
  const diff = printed(result, flags, diffsOf(result, process.stdout.isTTY && process.stdout.hasColors()));
  if ((flags.output ?? "-") === "-") return diff;
  process.stdout.write(diff);
  return printed(result, flags);
}

async function* whole({ text, input, flags, bar, termsIn }: Task): AsyncGenerator<string | Uint8Array, void, void> {
  const { text: source, encoding } = text === undefined ? await readDocument(input!) : { text, encoding: UTF8 };
  if (source.trim() === "") throw isEmpty(input);
  refuseLongText(source);
  const keep = [...(flags.keep ?? []), ...termsIn(source)];
  const paraphraser = await loadParaphraser(flags);
  const result = await paraphraser.paraphrase(source, { ...optionsOf(flags), keep, onProgress: bar.update });
  const notices = new Notices();
  for (const notice of [...notices.of(result), ...notices.rest()]) bar.warn(notice);
  bar.finish();
  const output = outputOf(result, flags);
  if (flags.json || input === undefined || !(await isFileOutput(flags.output ?? "-"))) return yield output;
  // A file that becomes a file keeps its encoding, and its ending, with or without a line break.
  const copy = result.candidates.length === 1 ? result.candidates[0]!.text : output;
  const fits = canEncode(copy, encoding);
  if (!fits) bar.warn(`Saved ${flags.output} as UTF-8, since Windows-1252 lacks some of its characters.`);
  yield* encode([copy], fits ? encoding : { name: "utf-8", hasMark: true });
}

async function* byLine({ text, input, flags, bar, termsIn }: Task) {
  async function* items() {
    for await (const line of text?.split(/\r\n?|\n/) ?? readLines(input!)) yield { text: line, keep: termsIn(line) };
  }
  const paraphraser = await loadParaphraser(flags);
  const notices = new Notices();
  let [count, hasText] = [0, false];
  for await (const result of paraphraser.paraphraseMany(items(), { ...optionsOf(flags), onWarning: bar.warn })) {
    count++;
    hasText ||= result.source.trim() !== "";
    for (const notice of notices.of(result)) bar.warn(`Line ${count}: ${notice}`);
    if ((flags.output === undefined || flags.diff) && process.stdout.isTTY) bar.finish();
    else bar.update(count, undefined);
    yield outputOf(result, flags);
  }
  for (const notice of notices.rest()) bar.warn(notice);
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
  const { keepFile: glossaries = [] } = flags;
  if (input === "-" && glossaries.includes("-")) {
    throw new InputError("bad-usage", "The text and the glossary cannot both come from standard input.");
  }
  await refuseOverwrite(output, input === undefined ? glossaries : [input, ...glossaries]);
  const termsIn = await readGlossary(glossaries);
  // The file is still written if the reader of its diff goes away.
  if (flags.diff && output !== "-") process.stdout.on("error", () => {});
  const bar = progressBar(flags);
  try {
    await writeFileAtomic(output, (flags.lines ? byLine : whole)({ text, input, flags, bar, termsIn }));
  } finally {
    bar.finish();
  }
}

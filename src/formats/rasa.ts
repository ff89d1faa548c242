import {
  isAlias,
  isMap,
  isScalar,
  isSeq,
  LineCounter,
  type Node,
  parseDocument,
  type Scalar,
  type YAMLSeq,
} from "yaml";
import { InputError } from "../errors.ts";

/** An example of an intent, with its annotations in its text, and how to add another after it. */
export type RasaExample = {
  readonly text: string;
  readonly line: number;
  /** Where in the file another example goes. */
  readonly end: number;
  another(text: string): string;
};

type Source = { readonly text: string; readonly newline: string; lineAt(offset: number): number; refuse: Refuse };
type Refuse = (offset: number, cause: string) => never;

/** Like Rasa, this skips a line without a hyphen, such as a comment, and one that is indented further. */
function blockExamples(block: Scalar, { text, newline, lineAt }: Source): RasaExample[] {
  const [start, end] = block.range!;
  const values = String(block.value).split("\n");
  // The first line is the bar's own.
  const lines = [...text.slice(start, end).matchAll(/(?<=\n)[^\r\n]*/g)];
  return lines.flatMap(({ 0: typed, index }, i) => {
    const [, marker, example] = /^(\s*-\s*)(\S.*)$/s.exec(typed.trimEnd()) ?? [];
    if (!values[i]?.startsWith("-") || !example) return [];
    const another = (other: string) => newline + marker + other;
    return { text: example, line: lineAt(start + index), end: start + index + typed.length, another };
  });
}

/** Each item has a `text`, and perhaps `metadata`, which its new examples get too. */
function listExamples(list: YAMLSeq, { text, newline, lineAt, refuse }: Source): RasaExample[] {
  return (list.items as Node[]).flatMap((item) => {
    const [start, itemEnd] = item.range!;
    if (isScalar(item) && item.value === null) return [];
    const value = isMap(item) ? item.get("text", true) : undefined;
    if (!isScalar(value)) return refuse(start, 'an example in a list needs the key "text"');
    const example = String(value.source).trim();
    if (example === "") return [];
    const endOf = (from: number, to: number) => from + text.slice(from, to).trimEnd().length;
    const [from, to] = [value.range![0], endOf(value.range![0], value.range![1])];
    // A comment after the text is about that example alone.
    const endsWithText = isMap(item) && !item.flow && item.items.at(-1)!.value === value;
    const end = endsWithText ? to : endOf(start, itemEnd);
    const dash = text.lastIndexOf("-", start);
    const before = list.flow
      ? `, ${text.slice(start, from)}`
      : newline + text.slice(text.lastIndexOf("\n", dash) + 1, from);
    // In a block, as Rasa writes it, the text stands on the line after the bar.
    const opening = value.type === "BLOCK_LITERAL" ? /^.*\r?\n\s*/.exec(text.slice(from, to))?.[0] : undefined;
    const written = (other: string) => (opening && !/[\r\n]/.test(other) ? opening + other : JSON.stringify(other));
    const restOfLine = list.flow ? 0 : /^[^\r\n]*/.exec(text.slice(end))![0].length;
    const another = (other: string) => before + written(other) + text.slice(to, end);
    return { text: example, line: lineAt(start), end: end + restOfLine, another };
  });
}

/** The examples of every intent in Rasa's training data, in order. Synonyms, lookups and patterns are not examples. */
export function findRasaExamples(typed: string, name: string): RasaExample[] {
  // The parser does not take a lone CR for a line end, though YAML does.
  const text = typed.replace(/\r(?!\n)/g, "\n");
  const lineCounter = new LineCounter();
  const lineAt = (offset: number) => lineCounter.linePos(offset).line;
  const refuse: Refuse = (offset, cause) => {
    throw new InputError("malformed-yaml", `${name}, line ${lineAt(offset)}: ${cause}.`);
  };
  const document = parseDocument(text, { lineCounter, prettyErrors: false });
  const [error] = document.errors;
  if (error?.code === "MULTIPLE_DOCS") refuse(error.pos[0], "a second YAML document starts, and Rasa reads only one");
  if (error) refuse(error.pos[0], `this is not valid YAML (${error.message})`);
  const nlu = isMap(document.contents) ? document.contents.get("nlu") : undefined;
  if (!isSeq(nlu)) {
    throw new InputError("unsupported-format", `${name} has no list under "nlu", so it is not Rasa's training data.`);
  }
  const source = { text, newline: /\r\n?|\n/.exec(typed)?.[0] ?? "\n", lineAt, refuse };
  return nlu.items.flatMap((item) => {
    const examples = isMap(item) && item.has("intent") ? (item.get("examples", true) as Node | undefined) : undefined;
    // An alias gets the new examples of its anchor.
    if (!examples || isAlias(examples) || (isScalar(examples) && !examples.value)) return [];
    if (isSeq(examples)) return listExamples(examples, source);
    if (isScalar(examples) && examples.type === "BLOCK_LITERAL") return blockExamples(examples, source);
    return refuse(examples.range![0], 'write "examples: |", and then each example on a line of its own, after "- "');
  });
}

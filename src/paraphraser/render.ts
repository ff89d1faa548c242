import type { Span } from "../text/span.ts";
import type { Tokenizer } from "../text/tokenizer.ts";
import { findWords } from "../text/words.ts";
import type { Sentence } from "./sentence.ts";

/** An output as text, with the place of each shield of the source, by slot. */
export type Rendered = { readonly text: string; readonly shields: readonly Span[] };

const QUOTES = [
  { straight: "'", opening: "‘", closing: "’" },
  { straight: '"', opening: "“", closing: "”" },
];

/** The model writes straight quotes. They are curled again if the source has curly ones alone. */
function curler(prose: string): (piece: string, before: string) => string {
  const curled = QUOTES.filter(
    ({ straight, opening, closing }) =>
      !prose.includes(straight) && (prose.includes(opening) || prose.includes(closing)),
  );
  return (piece, before) =>
    piece.replace(/['"]/g, (quote, at: number) => {
      const style = curled.find(({ straight }) => straight === quote);
      if (!style) return quote;
      return /(?:^|[\s([—“‘])$/.test(before + piece.slice(0, at)) ? style.opening : style.closing;
    });
}

export function render(pieces: readonly number[], source: Sentence, tokenizer: Tokenizer): Rendered {
  const typed = source.shields.map(({ start, end }) => source.text.slice(start, end));
  const curl = curler(typed.reduce((prose, shield) => prose.replace(shield, ""), source.text));
  const shields: Span[] = [];
  let text = "";
  let space = false;
  for (const piece of pieces) {
    const slot = tokenizer.sentinels.indexOf(piece);
    const written = tokenizer.textOf(piece) ?? "";
    space ||= written.startsWith(" ");
    if (slot < 0 && written.trim() === "") continue;
    if (space && text) text += " ";
    space = false;
    if (slot >= 0) shields[slot] = { start: text.length, end: text.length + typed[slot]!.length };
    text += slot >= 0 ? typed[slot]! : curl(written.trim(), text);
  }
  return { text, shields };
}

const SENTENCE_END = /[.!?…]["'”’)\]*_]*$/;
const PAUSE = /(?:[,;:—]| [–-]+)$/;
const ABBREVIATION = /\p{L}\.\p{L}\.$/u;

/** Whether a text ends as a sentence does, but for any shields that trail it, such as emoji or a footnote. */
export function endingOf({ text, shields }: Rendered): string | undefined {
  let prose = text;
  for (const { start, end } of shields.toReversed()) {
    if (end === prose.length) prose = prose.slice(0, start).trimEnd();
  }
  return SENTENCE_END.exec(prose)?.[0][0];
}

/**
 * Gives an output the edges of its source. The model writes whole sentences, while a heading, a chat message or a
 * clause may have no capital or no full stop.
 */
export function withEdgesOf(source: Sentence, { text, shields }: Rendered): Rendered {
  let fitted = text;
  if (!endingOf(source) && !shields.some(({ end }) => end === text.length)) {
    const bare = ABBREVIATION.test(text) ? text : text.replace(/(?:[.!?,;:—]+| [–-]+)$/, "");
    fitted = bare + (PAUSE.exec(source.text)?.[0] ?? "");
  }
  const [was, first] = [source.words[0], findWords(fitted)[0]];
  // Only a plain word's capital is a matter of its place: not that of "I", "iPad" or "NASA".
  const isPlain = (word: string) => /^[A-Za-z](?:\P{Lu})*$/u.test(word) && !/^I(?:['’]|$)/.test(word);
  if (!was || !first || !isPlain(first.text) || shields.some(({ start }) => start <= first.start)) {
    return { text: fitted, shields };
  }
  const isName = source.words.slice(1).some((word) => word.text === first.text);
  const lower = !was.protected && /^\p{Ll}\P{Lu}*$/u.test(was.text);
  const letter = first.text[0]!;
  const initial = lower ? (isName ? letter : letter.toLowerCase()) : letter.toUpperCase();
  return { text: fitted.slice(0, first.start) + initial + fitted.slice(first.start + 1), shields };
}

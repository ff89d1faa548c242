import * as tokenizers from "@huggingface/tokenizers";
import { z } from "zod";
import { remembered } from "./remembered.ts";
import type { Span } from "./span.ts";

/** The part of Hugging Face's tokenizer.json that we read; the rest is carried along. */
export const tokenizerFile = z.looseObject({
  model: z.looseObject({
    unk_id: z.int().min(0),
    // Checked by hand, as a schema for each of its rows would slow every start.
    vocab: z.custom<[string, number][]>(
      (rows) => Array.isArray(rows) && rows.every((row) => typeof row?.[0] === "string" && typeof row[1] === "number"),
      "expected a Unigram vocabulary, a list of pieces with scores",
    ),
  }),
  added_tokens: z.array(z.looseObject({ id: z.int(), content: z.string() })).default([]),
});
export type TokenizerFile = z.infer<typeof tokenizerFile>;

/** A span that the model sees as its `slot`th sentinel. */
export type Shield = Span & { slot: number };

export interface Encoded {
  /** With the end token. */
  readonly ids: number[];
  /** Where each piece is in the text. */
  readonly spans: Span[];
}

type Unigram = { tokenize(text: string): string[] };
// The package exports this class, but its declarations do not resolve under Node's rules for ES modules.
const { Unigram } = tokenizers as typeof tokenizers & { Unigram: new (config: object, end: string) => Unigram };

const SPACE = "▁";

/** T5 has seen few curly quotes, so it reads straight ones. The length stays the same. */
export const straighten = (text: string): string => text.replace(/[‘’]/g, "'").replace(/[“”]/g, '"');

/**
 * T5's SentencePiece vocabulary, used without its normaliser: whatever `spells` accepts comes back exactly, but for
 * white space and the style of quotes. `<` is not in the vocabulary, so no text can pose as a special token.
 */
export class Tokenizer {
  readonly file: TokenizerFile;
  readonly start: number;
  readonly end: number;
  readonly sentinels: readonly number[];
  readonly #ids = new Map<string, number>();
  #longest = 0;
  /** The pieces of a run of text without white space. */
  readonly #split = remembered((run) => this.#unigramFor(run).tokenize(run));

  constructor(file: TokenizerFile) {
    this.file = file;
    const ids = this.#ids;
    file.model.vocab.forEach(([piece], id) => {
      ids.set(piece, id);
      this.#longest = Math.max(this.#longest, piece.length);
    });
    const missing = ["<pad>", "</s>", "<extra_id_0>", SPACE].find((piece) => !ids.has(piece));
    if (missing) throw new Error(`its vocabulary lacks ${missing}`);
    this.start = ids.get("<pad>")!;
    this.end = ids.get("</s>")!;
    const sentinels: number[] = [];
    while (ids.has(`<extra_id_${sentinels.length}>`)) sentinels.push(ids.get(`<extra_id_${sentinels.length}>`)!);
    this.sentinels = sentinels;
  }

  get size(): number {
    return this.file.model.vocab.length;
  }

  /** A piece as text, with a space for the mark that starts a word. Undefined for special tokens and sentinels. */
  textOf(id: number): string | undefined {
    const piece = this.file.model.vocab[id]?.[0];
    return piece === undefined || piece.startsWith("<") ? undefined : piece.replace(SPACE, " ");
  }

  spells(text: string): boolean {
    for (const character of straighten(text)) {
      if (character === SPACE || character === "<") return false;
      if (!this.#ids.has(character) && !/\s/.test(character)) return false;
    }
    return true;
  }

  /** It has only the pieces that occur in the run, as indexing all of them would slow every start. */
  #unigramFor(run: string): Unigram {
    const { vocab, unk_id } = this.file.model;
    const ids = new Set<number | undefined>([unk_id]);
    for (let start = 0; start < run.length; start++) {
      const last = Math.min(run.length, start + this.#longest);
      for (let end = start + 1; end <= last; end++) ids.add(this.#ids.get(run.slice(start, end)));
    }
    const rows = [...ids].flatMap((id) => (id !== undefined && vocab[id] ? [vocab[id]] : []));
    return new Unigram({ type: "Unigram", unk_id: 0, vocab: rows }, "</s>");
  }

  /** The shields, in order, must cover whatever `spells` refuses. */
  encode(text: string, shields: readonly Shield[] = []): Encoded {
    const plain = straighten(text);
    const [ids, spans]: [number[], Span[]] = [[], []];
    const opensWord = (at: number) => at === 0 || /\s/.test(plain[at - 1]!);
    const addRun = (run: string, at: number) => {
      let start = at;
      for (const piece of this.#split(opensWord(at) ? SPACE + run : run)) {
        const id = this.#ids.get(piece);
        if (id === undefined) throw new Error(`The tokenizer cannot spell "${piece}".`);
        const end = start + piece.length - (piece.startsWith(SPACE) ? 1 : 0);
        ids.push(id);
        spans.push({ start, end });
        start = end;
      }
    };
    let from = 0;
    for (const shield of [...shields, undefined]) {
      for (const run of plain.slice(from, shield?.start).matchAll(/\S+/g)) addRun(run[0], from + run.index);
      if (!shield) break;
      if (opensWord(shield.start)) addRun("", shield.start);
      ids.push(this.sentinels[shield.slot]!);
      spans.push({ start: shield.start, end: shield.end });
      from = shield.end;
    }
    return { ids: [...ids, this.end], spans: [...spans, { start: text.length, end: text.length }] };
  }
}

import { z } from "zod";
import { parseWith } from "../schema.ts";
import { type Preprocessed, type Preprocessor, paperPreprocessor } from "./paper-preprocessing.ts";

/** BERT's tokenizer.json. `model_pieces` is ours: the id of each row of a model that does not have them all. */
const wordPieceFile = z.looseObject({
  model: z.looseObject({ vocab: z.record(z.string(), z.int().min(0), "expected a WordPiece vocabulary") }),
  model_pieces: z.array(z.int()).optional(),
});

const SPECIAL = ["[PAD]", "[UNK]", "[CLS]", "[SEP]"];
const LETTER = /^(##)?[!-~]$/;

/**
 * The tokenizer of the paper's models. Text becomes BERT's pieces, which are what is marked and scored. Each piece is
 * one row of the model's embeddings, or, if the model lacks it, is spelt with several.
 */
export class WordPiece {
  readonly file: z.infer<typeof wordPieceFile>;
  /** The rows of `[CLS]` and `[SEP]`. */
  readonly start: number;
  readonly end: number;
  /** The id of each row. */
  readonly pieces: readonly number[];
  readonly #names: ReadonlyMap<number, string>;
  readonly #rows: ReadonlyMap<string, number>;
  readonly #preprocessor: Preprocessor;
  readonly #read: Map<string, Preprocessed>;

  constructor(json: unknown, sameAs?: WordPiece) {
    this.file = parseWith(wordPieceFile, json);
    this.#names = new Map(Object.entries(this.file.model.vocab).map(([name, id]) => [id, name]));
    this.pieces = this.file.model_pieces ?? [...this.#names.keys()].sort((a, b) => a - b);
    const unknown = this.pieces.find((id) => !this.#names.has(id));
    if (unknown !== undefined) throw new Error(`model_pieces has the id ${unknown}, which is not in its vocabulary`);
    this.#rows = new Map(this.pieces.map((id, row) => [this.#names.get(id)!, row]));
    const missing = SPECIAL.find((name) => !this.#rows.has(name));
    if (missing) throw new Error(`its vocabulary lacks ${missing}`);
    this.start = this.#rows.get("[CLS]")!;
    this.end = this.#rows.get("[SEP]")!;
    this.#preprocessor = sameAs ? sameAs.#preprocessor : paperPreprocessor(this.file);
    this.#read = sameAs ? sameAs.#read : new Map();
  }

  get size(): number {
    return this.pieces.length;
  }

  /** The paper's preprocessing. It is remembered, as training meets each text again and again. */
  read(text: string): Preprocessed {
    if (!this.#read.has(text)) this.#read.set(text, this.#preprocessor.preprocess(text));
    return this.#read.get(text)!;
  }

  /** A piece as the vocabulary writes it, with `##` if it goes on from the one before. */
  nameOf(id: number): string {
    return this.#names.get(id)!;
  }

  /** The rows that spell a piece, longest first as in WordPiece itself. */
  rowsOf(id: number): number[] {
    const rows: number[] = [];
    for (let rest = this.nameOf(id); rest !== "##"; ) {
      const shortest = rest.startsWith("##") ? 3 : 1;
      let end = rest.length;
      while (end >= shortest && !this.#rows.has(rest.slice(0, end))) end--;
      if (end < shortest) return [this.#rows.get("[UNK]")!];
      rows.push(this.#rows.get(rest.slice(0, end))!);
      rest = `##${rest.slice(end)}`;
    }
    return rows;
  }

  /** Pieces as the decoder writes them. */
  targetOf(ids: readonly number[]): number[] {
    return [...ids.flatMap((id) => this.rowsOf(id)), this.end];
  }

  /** A model's output as the text to score. */
  textOf(rows: readonly number[]): string {
    return this.#preprocessor.decode(rows.map((row) => this.pieces[row]!));
  }

  /** With rows only for the pieces that the texts use, commonest first, and for the letters that spell the others. */
  cutTo(texts: Iterable<string>, most = Number.POSITIVE_INFINITY): WordPiece {
    const uses = new Map<number, number>();
    for (const text of texts) for (const id of this.read(text).ids) uses.set(id, (uses.get(id) ?? 0) + 1);
    const byUse = (a: number, b: number) => (uses.get(b) ?? 0) - (uses.get(a) ?? 0) || a - b;
    const kept = new Set(this.pieces.filter((id) => SPECIAL.includes(this.nameOf(id)) || LETTER.test(this.nameOf(id))));
    if (most < kept.size) throw new Error(`this vocabulary cannot be cut below ${kept.size} pieces`);
    for (const id of [...uses.keys()].sort(byUse)) if (kept.size < most) kept.add(id);
    return new WordPiece({ ...this.file, model_pieces: [...kept].sort(byUse) }, this);
  }
}

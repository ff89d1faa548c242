import { Tokenizer } from "@huggingface/tokenizers";
import { stem } from "porter2";
import { InputError, messageOf } from "../errors.ts";
import { remembered } from "./remembered.ts";
import { wordTokenize } from "./treebank.ts";

export const PAPER_PIECES = 20;

export type Preprocessed = {
  /** Normalised, tokenized and stemmed words, before the cut. */
  readonly stemmed: string;
  /** At most 20 WordPiece ids, without `[CLS]` and `[SEP]`. */
  readonly ids: number[];
  /** The ids as text again. The paper scores this, as source and as target. */
  readonly scored: string;
};

export type Preprocessor = {
  preprocess(text: string): Preprocessed;
  /** A model's output ids as the text to score, without special tokens. */
  decode(ids: readonly number[]): string;
};

/** The paper's preprocessing, given the parsed `tokenizer.json` of bert-base-uncased. */
export function paperPreprocessor(tokenizerJson: object): Preprocessor {
  const tokenizer = bertTokenizer(tokenizerJson);
  const decode = (ids: readonly number[]) =>
    ids.length === 0
      ? ""
      : tokenizer.decode([...ids], { skip_special_tokens: true, clean_up_tokenization_spaces: false });
  // WordPiece never looks past a space, so each word is worked out once.
  const read = remembered((word) => {
    const stemmed = stem(word);
    return { stemmed, ids: tokenizer.encode(stemmed, { add_special_tokens: false }).ids };
  });
  const preprocess = (text: string) => {
    const words = wordTokenize(tokenizer.normalizer!.normalize(text.replace(/\s+/g, " "))).map(read);
    const ids = words.flatMap((word) => word.ids).slice(0, PAPER_PIECES);
    return { stemmed: words.map((word) => word.stemmed).join(" "), ids, scored: decode(ids) };
  };
  return { preprocess, decode };
}

function bertTokenizer(json: object): Tokenizer {
  try {
    const tokenizer = new Tokenizer(json, {});
    // Another tokenizer would run without complaint, and give scores that compare with nothing.
    if (tokenizer.normalizer?.normalize("É") !== "e" || tokenizer.token_to_id("[CLS]") === undefined) {
      throw new Error("this is not an uncased BERT tokenizer");
    }
    return tokenizer;
  } catch (cause) {
    // The library does not check its input, so a missing field surfaces as a TypeError about its own variables.
    const why = cause instanceof TypeError ? "a field is missing or of the wrong kind" : messageOf(cause);
    const message = `The paper's preprocessing needs the parsed tokenizer.json of bert-base-uncased: ${why}`;
    throw new InputError("bad-tokenizer", message, { cause });
  }
}

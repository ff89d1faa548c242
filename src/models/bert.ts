// What the paper's models take from bert-base-uncased: its tokenizer and, for TFMEM, its embeddings.

import type { WordPiece } from "../text/wordpiece.ts";
import { readPart, readWordPiece } from "./folder.ts";
import { download, isHubName } from "./hub.ts";
import { FILES } from "./parts.ts";
import { parseSafetensors } from "./safetensors.ts";
import { POSITIONS } from "./transformer.ts";

export const BERT = "google-bert/bert-base-uncased";

type OnDownload = (message: string) => void;

const folderWith = async (from: string, file: string, onDownload: OnDownload) =>
  isHubName(from) ? download(from, [file], onDownload) : from;

/** From a folder, or by its name on Hugging Face. */
export const bertTokenizer = async (from: string, onDownload: OnDownload): Promise<WordPiece> =>
  readWordPiece(await folderWith(from, FILES.tokenizer, onDownload));

/** BERT's embedding layer, as the weights of our encoder's. */
export async function bertEmbeddings(from: string, tokenizer: WordPiece, width: number, onDownload: OnDownload) {
  return readPart(await folderWith(from, FILES.weights, onDownload), FILES.weights, (bytes) => {
    const tensors = [...parseSafetensors(bytes).tensors];
    function rowsOf(names: string, rows: readonly number[]): Float32Array {
      // Older files call a norm's weight and bias gamma and beta.
      const [name, tensor] = tensors.find(([name]) => new RegExp(`embeddings\\.${names}$`).test(name)) ?? [];
      if (!(tensor?.data instanceof Float32Array)) throw new Error("it lacks BERT's embedding layer");
      if (tensor.shape.at(-1) !== width)
        throw new Error(`its embeddings are ${tensor.shape.at(-1)} wide, and the recipe's encoder ${width}`);
      const values = new Float32Array(rows.length * width);
      for (const [to, row] of rows.entries()) {
        if ((row + 1) * width > tensor.data.length) throw new Error(`"${name}" has no row ${row}`);
        values.set(tensor.data.subarray(row * width, (row + 1) * width), to * width);
      }
      return values;
    }
    // Every token is of the first type, so its embedding is a part of each position's.
    const type = rowsOf("token_type_embeddings.weight", [0]);
    const positions = rowsOf("position_embeddings.weight", [...Array(POSITIONS).keys()]);
    return new Map([
      ["encoder.words", rowsOf("word_embeddings.weight", tokenizer.pieces)],
      ["encoder.positions", positions.map((value, i) => value + type[i % width]!)],
      ["encoder.embedding.norm", rowsOf("LayerNorm.(weight|gamma)", [0])],
      ["encoder.embedding.norm.bias", rowsOf("LayerNorm.(bias|beta)", [0])],
    ]);
  });
}

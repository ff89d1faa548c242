import { InputError } from "../errors.ts";
import { toFloat } from "../graph/int8.ts";
import { Tokenizer } from "../text/tokenizer.ts";
import { configOf, type Model, networkOf } from "./model.ts";

/** The model with only the `kept` pieces, in that order. */
function withPieces(model: Model, kept: readonly number[]): Model {
  const { tokenizer, config } = model;
  const [{ vocab, unk_id }, size] = [tokenizer.file.model, kept.length];
  const weights = new Map(model.weights);
  for (const { args, shape } of networkOf(config).vocabularyWeights) {
    const [all, width] = [toFloat(weights.get(args.name)!), shape[1]!];
    const rows = new Float32Array(size * width);
    for (const [row, id] of kept.entries()) rows.set(all.subarray(id * width, (id + 1) * width), row * width);
    weights.set(args.name, rows);
  }
  const file = {
    ...tokenizer.file,
    model: { ...tokenizer.file.model, vocab: kept.map((id) => vocab[id]!), unk_id: kept.indexOf(unk_id) },
    added_tokens: tokenizer.file.added_tokens.map((token) => ({ ...token, id: kept.indexOf(token.id) })),
  };
  return { config: configOf({ ...config.network, vocabulary: size }), tokenizer: new Tokenizer(file), weights };
}

/**
 * The model with only `size` pieces: its special tokens and single characters, so that it spells what it did before,
 * and then those most used in `texts`, with ties going to the earlier, commoner piece.
 */
export function pruneVocabulary(model: Model, texts: Iterable<string>, size: number): Model {
  const { tokenizer } = model;
  if (size >= tokenizer.size) return model;
  const { vocab } = tokenizer.file.model;
  const uses = vocab.map(([piece]) => (piece.length === 1 || piece.startsWith("<") ? Number.MAX_VALUE : 0));
  const needed = uses.filter((count) => count > 0).length;
  if (size < needed)
    throw new InputError("bad-recipe", `This model's vocabulary cannot be cut below ${needed} pieces.`);
  for (const text of texts) if (tokenizer.spells(text)) for (const id of tokenizer.encode(text).ids) uses[id]!++;
  const kept = [...uses.keys()]
    .sort((a, b) => uses[b]! - uses[a]!)
    .slice(0, size)
    .sort((a, b) => a - b);
  return withPieces(model, kept);
}

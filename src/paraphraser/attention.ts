import type { Action } from "../actions/action.ts";
import { overlaps, type Span } from "../text/span.ts";
import type { Word } from "../text/words.ts";
import type { Session } from "./engine.ts";
import type { Attention } from "./result.ts";
import { piecesOf, readSentence, type Sentence } from "./sentence.ts";

/** The model's cross-attention as it writes an output, gathered from pieces into words. */
export async function attentionOf(
  sentence: Sentence,
  hints: readonly Action[],
  { text, words }: { text: string; words: readonly Word[] },
  session: Session,
): Promise<Attention> {
  const unmarked = words.map((word) => ({ ...word, action: "optional" as const }));
  const { ids, spans } = readSentence({ text, words: unmarked, keeps: [] }, session.tokenizer)!;
  const [forced] = await session.force([{ source: piecesOf(sentence, hints), target: ids }]);

  const placesOf = (word: Span, pieces: readonly Span[]) =>
    pieces.flatMap((span, i) => (overlaps(span, word) ? [i] : []));
  const columns = sentence.words.map((word) => placesOf(word, sentence.spans));
  const weights = words.map((word) => {
    const rows = placesOf(word, spans).map((t) => forced!.attention[t]!);
    const sums = columns.map((places) => rows.flatMap((row) => places.map((s) => row[s]!)).reduce((a, b) => a + b, 0));
    const total = sums.reduce((a, b) => a + b, 0) || 1;
    return sums.map((sum) => Math.round((1000 * sum) / total) / 1000);
  });
  return {
    source: sentence.words.map(({ start, end }, i) => ({ start, end, action: hints[i]! })),
    output: words.map(({ start, end }) => ({ start, end })),
    weights,
  };
}

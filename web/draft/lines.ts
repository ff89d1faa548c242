import type { Candidate, Result } from "../../src/paraphraser/result.ts";
import { within } from "../../src/text/find.ts";
import { type Span, shift } from "../../src/text/span.ts";
import { findWords, fold, type Word } from "../../src/text/words.ts";
import type { Draft } from "./draft.ts";
import type { Job } from "./jobs.ts";
import { align, follow } from "./marks.ts";

export type OutputWord = Word & { readonly state: "same" | "new" | "kept" };

/** A sentence of the result, as the writer has chosen it. The span is its source's. */
export type Line = Span & {
  /** Names the request that it came from. */
  readonly key: string;
  readonly source: string;
  /** The texts of all its candidates. */
  readonly versions: readonly string[];
  readonly index: number;
  readonly candidate: Candidate;
  /** The candidate's, with any swaps. */
  readonly text: string;
  readonly words: readonly OutputWord[];
};

/** A sentence that has no result yet, with the text to show meanwhile. */
export type Pending = Span & { readonly text: string };

export const isLine = (part: Line | Pending): part is Line => "candidate" in part;

export function outputWords(source: string, text: string, kept: readonly Span[]): OutputWord[] {
  const words = findWords(text);
  const folded = (list: readonly Word[]) => list.map((word) => fold(word.text));
  const places = align(folded(words), folded(findWords(source)));
  const stateOf = (word: Word, i: number) => {
    if (within(kept, word).length > 0) return "kept";
    return places[i] === undefined ? "new" : "same";
  };
  return words.map((word, i) => ({ ...word, state: stateOf(word, i) }));
}

/** A job has several lines if its sentence was long enough to be split at its clauses. */
export function linesOf(job: Job, result: Result, picks: Draft["picks"]): Line[] {
  return result.sentences.map(({ start, end, candidates }) => {
    const key = `${start} ${job.key}`;
    const candidate = candidates[picks[key]?.index ?? 0] ?? candidates[0]!;
    const source = result.source.slice(start, end);
    const text = picks[key]?.text ?? candidate.text;
    const landed = candidate.kept.map(({ output }) => output).sort((a, b) => a.start - b.start);
    const words = outputWords(source, text, follow(landed, candidate.text, text));
    const [versions, index] = [candidates.map(({ text }) => text), candidates.indexOf(candidate)];
    return { ...shift({ start, end }, job.origin), key, source, versions, index, candidate, text, words };
  });
}

/** A line's words, with neighbours in the same state together, so that a phrase is highlighted as one. */
export function runsOf({ text, words }: Line) {
  const runs: (Span & { state: OutputWord["state"]; words: OutputWord[] })[] = [];
  for (const word of words) {
    const { start, end, state } = word;
    const last = runs.at(-1);
    if (last?.state === state && text.slice(last.end, start).trim() === "") {
      last.end = end;
      last.words.push(word);
    } else runs.push({ start, end, state, words: [word] });
  }
  return runs;
}

import { InputError } from "../errors.ts";
import { check } from "../schema.ts";
import type { Tokenizer } from "../text/tokenizer.ts";
import { assemble, unchanged } from "./assemble.ts";
import { inOrder } from "./in-order.ts";
import { describeMark, type Marked, markText, sliceOf } from "./marks.ts";
import {
  checkIterable,
  type Item,
  itemSchema,
  type Mark,
  type ParaphraseManyOptions,
  type ParaphraseOptions,
} from "./options.ts";
import type { Candidate, Result } from "./result.ts";
import { findSegments, foreignAmong } from "./segments.ts";
import { rewrapped, unwrapped } from "./wrapping.ts";

/** One sentence's candidates. */
export type Rewrite = (marked: Marked, options: ParaphraseOptions) => Promise<Candidate[]>;

/** One call's way to the model, of which there are `workers` copies. */
export type Call = { readonly tokenizer: Tokenizer; readonly workers: number; readonly rewrite: Rewrite };

/** How many sentences, or items, a worker has under way: enough to fill a batch for each of the commoner lengths. */
const WINDOW = 128;

async function rewriteInPlace(marked: Marked, options: ParaphraseOptions, call: Call): Promise<Candidate[]> {
  const candidates = await call.rewrite(unwrapped(marked), options);
  return candidates.map((candidate) => rewrapped(marked, candidate));
}

export async function paraphraseText(marked: Marked, options: ParaphraseOptions, call: Call): Promise<Result> {
  const segments = findSegments(marked);
  const foreign = foreignAmong(segments, marked, call.tokenizer);
  const sentences: Result["sentences"] = [];
  const results = inOrder(segments, WINDOW * call.workers, async (span) => ({
    ...span,
    candidates: foreign.has(span)
      ? [unchanged(sliceOf(marked, span), "not-english")]
      : await rewriteInPlace(sliceOf(marked, span), options, call),
  }));
  for await (const sentence of results) {
    sentences.push(sentence);
    options.onProgress?.(sentences.length, segments.length);
  }
  return assemble(marked, sentences);
}

export async function* paraphraseItems(
  items: Iterable<Item> | AsyncIterable<Item>,
  { onWarning = console.warn, ...options }: ParaphraseManyOptions,
  call: Call,
): AsyncGenerator<Result, void, undefined> {
  checkIterable(items, "The items must be a list, or another iterable, of texts.");
  const { keep = [], change = [] } = options;
  const unmatched = new Set<Mark>([...keep, ...change]);

  function markItem(item: Item, index: number): Marked {
    if (typeof item !== "string") check(itemSchema, item, `Bad item ${index + 1}`);
    const own = typeof item === "string" ? { text: item } : item;
    const marks = {
      keep: [...keep, ...(own.keep ?? [])],
      change: [...change, ...(own.change ?? [])],
      actions: own.text.trim() === "" ? undefined : (own.actions ?? options.actions),
      seed: options.seed,
    };
    const mayMiss = (mark: Mark) => !own.keep?.includes(mark) && !own.change?.includes(mark);
    try {
      return markText(own.text, marks, { mayMiss, onMatch: (mark) => unmatched.delete(mark) });
    } catch (cause) {
      if (!(cause instanceof InputError)) throw cause;
      throw new InputError(cause.code, `Item ${index + 1}: ${cause.message}`, { cause });
    }
  }

  const resultOf = async (item: Item, index: number) => paraphraseText(markItem(item, index), options, call);
  yield* inOrder(items, WINDOW * call.workers, resultOf, options.signal);
  for (const mark of unmatched) onWarning(`The mark ${describeMark(mark)} matched nothing.`);
}

import { InputError } from "../errors.ts";
import { check } from "../schema.ts";
import { assemble, unchanged } from "./assemble.ts";
import type { Session } from "./engine.ts";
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
import { rewrite } from "./rewrite.ts";
import { findSegments, foreignAmong } from "./segments.ts";
import { rewrapped, unwrapped } from "./wrapping.ts";

/** How many sentences, or items, are under way at once: enough to fill a batch for each of the commoner lengths. */
const WINDOW = 128;

async function rewriteInPlace(marked: Marked, options: ParaphraseOptions, session: Session): Promise<Candidate[]> {
  const candidates = await rewrite(unwrapped(marked), options, session);
  return candidates.map((candidate) => rewrapped(marked, candidate));
}

export async function paraphraseText(marked: Marked, options: ParaphraseOptions, session: Session): Promise<Result> {
  const segments = findSegments(marked);
  const foreign = foreignAmong(segments, marked, session.tokenizer);
  const sentences: Result["sentences"] = [];
  const results = inOrder(segments, WINDOW, async (span) => ({
    ...span,
    candidates: foreign.has(span)
      ? [unchanged(sliceOf(marked, span), "not-english")]
      : await rewriteInPlace(sliceOf(marked, span), options, session),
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
  session: Session,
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

  const resultOf = async (item: Item, index: number) => paraphraseText(markItem(item, index), options, session);
  yield* inOrder(items, WINDOW, resultOf, options.signal);
  for (const mark of unmatched) onWarning(`The mark ${describeMark(mark)} matched nothing.`);
}

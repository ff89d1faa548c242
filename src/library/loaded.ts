import { type Adversarial, type AdversarialOptions, adversarial, adversarialSchema } from "../augment/adversarial.ts";
import { type AugmentOptions, augment, augmentSchema } from "../augment/augment.ts";
import type { Example } from "../augment/example.ts";
import { InputError } from "../errors.ts";
import {
  type Alternative,
  type AlternativesOptions,
  alternatives,
  alternativesSchema,
} from "../paraphraser/alternatives.ts";
import type { Engine } from "../paraphraser/engine.ts";
import { markText } from "../paraphraser/marks.ts";
import {
  type Item,
  manySchema,
  type ParaphraseManyOptions,
  type ParaphraseOptions,
  paraphraseSchema,
} from "../paraphraser/options.ts";
import type { Result } from "../paraphraser/result.ts";
import { rewrite } from "../paraphraser/rewrite.ts";
import { type Call, paraphraseItems, paraphraseText, type Rewrite } from "../paraphraser/text.ts";
import { check } from "../schema.ts";

function checkText(text: unknown): void {
  if (typeof text !== "string") throw new InputError("bad-option", `The text must be a string, not ${typeof text}.`);
  if (text.trim() === "") throw new InputError("empty-input", "The text is empty.");
}

/** Other processes, each with a copy of the model. */
export interface Helpers {
  readonly count: number;
  /** Shares one call's sentences between them and `own`. */
  share(own: Rewrite, signal: AbortSignal | undefined): Rewrite;
  close(): Promise<void>;
}

/** What a model does once it is loaded, wherever from. Calls may overlap: their work is batched, and each gets the result that it would get alone. */
export class LoadedParaphraser {
  readonly #engine: Engine;
  readonly #helpers: Helpers | undefined;

  protected constructor(engine: Engine, helpers?: Helpers) {
    this.#engine = engine;
    this.#helpers = helpers;
  }

  #call(signal: AbortSignal | undefined): Call {
    const [session, helpers] = [this.#engine.session(signal), this.#helpers];
    const own: Rewrite = (marked, options) => rewrite(marked, options, session);
    return {
      tokenizer: session.tokenizer,
      workers: 1 + (helpers?.count ?? 0),
      rewrite: helpers?.share(own, signal) ?? own,
    };
  }

  /** Paraphrases plain text or Markdown, sentence by sentence. */
  async paraphrase(text: string, options: ParaphraseOptions = {}): Promise<Result> {
    checkText(text);
    check(paraphraseSchema, options);
    return paraphraseText(markText(text, options), options, this.#call(options.signal));
  }

  /** Yields a result for each item, in order. A blank item comes back unchanged. */
  async *paraphraseMany(
    items: Iterable<Item> | AsyncIterable<Item>,
    options: ParaphraseManyOptions = {},
  ): AsyncGenerator<Result, void, undefined> {
    check(manySchema, options);
    // A caller who leaves the loop early frees the items that are under way.
    const left = new AbortController();
    const signal = AbortSignal.any([left.signal, ...(options.signal ? [options.signal] : [])]);
    try {
      yield* paraphraseItems(items, options, this.#call(signal));
    } finally {
      left.abort();
    }
  }

  /** Substitutes for one word or phrase that fit its sentence, best first. */
  async alternatives(text: string, options: AlternativesOptions): Promise<{ alternatives: Alternative[] }> {
    checkText(text);
    check(alternativesSchema, options);
    return { alternatives: await alternatives(text, options, this.#engine.session(options.signal)) };
  }

  /** Yields up to n new examples for each, in order, with its slots and other fields. It reads all of them first. */
  async *augment<T extends Example>(
    examples: Iterable<T> | AsyncIterable<T>,
    options: AugmentOptions = {},
  ): AsyncGenerator<T, void, undefined> {
    check(augmentSchema, options);
    yield* augment(examples, options, this);
  }

  /** Searches for a paraphrase to which a classifier gives another label. */
  async adversarial(text: string, options: AdversarialOptions): Promise<Adversarial> {
    checkText(text);
    check(adversarialSchema, options);
    return adversarial(text, options, this, this.#engine.tokenizer);
  }

  /** Frees the model's memory. Calls that are still under way fail. */
  async close(): Promise<void> {
    await Promise.all([this.#engine.close(), this.#helpers?.close()]);
  }
}

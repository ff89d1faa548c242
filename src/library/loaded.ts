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
import { paraphraseItems, paraphraseText } from "../paraphraser/text.ts";
import { check } from "../schema.ts";

function checkText(text: unknown): void {
  if (typeof text !== "string") throw new InputError("bad-option", `The text must be a string, not ${typeof text}.`);
  if (text.trim() === "") throw new InputError("empty-input", "The text is empty.");
}

/** What a model does once it is loaded, wherever from. Calls may overlap: their work is batched, and each gets the result that it would get alone. */
export class LoadedParaphraser {
  readonly #engine: Engine;

  protected constructor(engine: Engine) {
    this.#engine = engine;
  }

  /** Paraphrases plain text or Markdown, sentence by sentence. */
  async paraphrase(text: string, options: ParaphraseOptions = {}): Promise<Result> {
    checkText(text);
    check(paraphraseSchema, options);
    return paraphraseText(markText(text, options), options, this.#engine.session(options.signal));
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
      yield* paraphraseItems(items, options, this.#engine.session(signal));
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
  close(): Promise<void> {
    return this.#engine.close();
  }
}

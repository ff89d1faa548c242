import { stemOf } from "../text/stem.ts";
import { findWords, fold, type Word } from "../text/words.ts";
import type { Guide } from "./beam.ts";
import { watching } from "./guides.ts";

const HYPHEN = /[-‐‑]/g;

/** What a word counts as: itself, and any of its inflections, hyphenated or not. */
const formsOf = (word: string): string[] => [`=${fold(word)}`, `~${stemOf(word.replace(HYPHEN, ""))}`];

/** Two words count as their compound too, or "well-known" could come back as "well known". */
const compoundOf = (first: string, second: string): string => `=${fold(`${first}-${second}`)}`;

/** The parts of a compound count too, or "big" could come back in "big-sized". */
function formsIn(words: readonly Word[]): string[] {
  return words.flatMap(({ text, protected: isWhole }, i) => {
    const parts = isWhole ? [] : text.split(HYPHEN);
    return [...[text, ...(parts.length > 1 ? parts : [])].flatMap(formsOf), compoundOf(words[i - 1]?.text ?? "", text)];
  });
}

/** Change, on words rather than pieces: each form of a changed word may occur only as often as it does unmarked. */
export class Bans {
  readonly #changed: readonly Word[];
  readonly #others: readonly string[];
  readonly #allowed = new Map<string, number>();
  readonly #known = new Map<string, string[]>();

  constructor(changed: readonly Word[], others: readonly Word[]) {
    this.#changed = changed;
    this.#others = others.map(({ text }) => fold(text));
    const unmarked = formsIn(others);
    for (const form of changed.flatMap(({ text }) => formsOf(text))) {
      this.#allowed.set(form, unmarked.filter((other) => other === form).length);
    }
  }

  /** The forms that are used more than they may be, once for each time. */
  #excess(forms: readonly string[]): string[] {
    const left = new Map(this.#allowed);
    return forms.filter((form) => left.has(form) && left.set(form, left.get(form)! - 1).get(form)! < 0);
  }

  #bannedIn(run: string, previous: string): string[] {
    let forms = this.#known.get(run);
    if (!forms) {
      forms = formsIn(findWords(run)).filter((form) => this.#allowed.has(form));
      this.#known.set(run, forms);
    }
    const compound = compoundOf(previous, run);
    return this.#allowed.has(compound) ? [...forms, compound] : forms;
  }

  /** The changed words that an output still has. */
  unmet(output: readonly Word[]): Word[] {
    const excess = this.#excess(formsIn(output));
    return this.#changed.filter(({ text }) => {
      const found = formsOf(text).filter((form) => excess.includes(form));
      for (const form of found) excess.splice(excess.indexOf(form), 1);
      return found.length > 0;
    });
  }

  /**
   * Charges `cost` for each banned word; Infinity forbids them. `textOf` gives a space for a piece that is not text.
   * A word counts as soon as it is spelt, unless it begins another word of the source. Were it let in until it ends,
   * the beam would fill with it, and then escape by tacking letters on.
   */
  guide(textOf: (piece: number) => string, cost: number): Guide {
    const after = (closed: readonly string[], previous: string, run: string, penalty: number): Guide =>
      watching((piece) => {
        const text = textOf(piece);
        const opens = text.startsWith(" ");
        const done = opens ? [...closed, ...this.#bannedIn(run, previous)] : closed;
        const [last, open] = opens ? [run, text.trim()] : [previous, run + text];
        const mayGoOn = this.#others.some((word) => word.length > open.length && word.startsWith(fold(open)));
        const forms = mayGoOn ? done : [...done, ...this.#bannedIn(open, last)];
        // A word that comes back as typed exceeds both of its forms.
        const faults = forms.length === 0 ? 0 : Math.ceil(this.#excess(forms).length / 2);
        if (faults === 0) return after(done, last, open, 0);
        return cost === Number.POSITIVE_INFINITY ? undefined : after(done, last, open, faults * cost);
      }, penalty);
    return after([], "", "", 0);
  }
}

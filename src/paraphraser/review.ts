import { Bans } from "../search/bans.ts";
import { isCommonWord } from "../text/common.ts";
import { reversesComparison } from "../text/comparisons.ts";
import { factsDiffer, factsOf } from "../text/facts.ts";
import { cuesOf, keepsRoles } from "../text/roles.ts";
import { startsWithMarker } from "../text/sentences-lines.ts";
import type { Tokenizer } from "../text/tokenizer.ts";
import { findWords, type Word } from "../text/words.ts";
import { placeKeeps } from "./keeps.ts";
import { endingOf, type Rendered, render, withEdgesOf } from "./render.ts";
import type { Candidate, Reason } from "./result.ts";
import { accentedWords, isShielded, type Sentence } from "./sentence.ts";
import { Wording } from "./wording.ts";

/** An output with its marks accounted for, not yet ranked. */
export type Draft = Pick<Candidate, "text" | "kept" | "unmet"> & {
  readonly words: readonly Word[];
  /** Why it may not be offered, if it may not. */
  readonly flaw?: Flaw | undefined;
};

export type Flaw =
  "copy" | "keep" | "length" | "ending" | "markup" | "role" | "article" | "accent" | "name" | "number" | "negation";

/** An output's words may number from this share of the source's to that, give or take two. */
const LENGTH = { least: 0.7, most: 1.4, slack: 2 };

const lettersOf = (text: string) => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");

/** What a rewording must leave as it is for Markdown, HTML and quotations to stay well formed. */
function markupOf(text: string, words: readonly Word[]): string {
  const count = (pattern: RegExp) => text.match(pattern)?.length ?? 0;
  const markers = text.replace(/[^*_~|[\]\s\p{L}\p{N}]/gu, "").matchAll(/(?<=(\S?))[*_~|[\]]+(?=(\S?))/gu);
  return JSON.stringify([
    Array.from(markers, ([run, before, after]) => [run, before === "", after === ""]),
    words.flatMap((word) => (word.protected ? [word.text] : [])),
    startsWithMarker(text),
    count(/["“”]/g),
    count(/\(/g) - count(/\)/g),
  ]);
}

/** The cues that give protected spans their roles, as in "from {a} to {b}". */
const cuesIn = (text: string, words: readonly Word[]) =>
  cuesOf(
    text,
    words.filter((word) => word.protected),
  );

/** "A" and "an" before the wrong sound, as far as the spelling shows it. */
const wrongArticles = (text: string): number =>
  text.match(/(?:^A| a) (?!eu|ewe|one|once)[aeio]|\b[Aa]n [bcdfgj-np-tv-z][a-z]/g)?.length ?? 0;

/** A signature, a greeting or a title: every word has a capital, and it does not end as a sentence does. */
const isLabel = (source: Sentence): boolean =>
  endingOf(source) === undefined && source.words.every(({ text }) => /^\p{Lu}/u.test(text));

function onlyAdds(source: readonly Word[], output: readonly Word[]): boolean {
  const written = new Set(output.map(({ text }) => lettersOf(text)));
  return output.length > source.length && source.every(({ text }) => written.has(lettersOf(text)));
}

/** What every output is compared with. */
const traitsOf = (source: Sentence) => ({
  letters: lettersOf(source.text),
  isLabel: isLabel(source),
  ending: endingOf(source),
  markup: markupOf(source.text, source.words),
  cues: cuesIn(source.text, source.words),
  articles: wrongArticles(source.text),
  accents: accentedWords(source).flatMap(({ text }) => text.toLowerCase().match(/[^\P{L}a-z]/gu) ?? []),
});

/** Holds a sentence's outputs to its marks and its facts. */
export class Reviewer {
  readonly bans: Bans;
  readonly #source: Sentence;
  readonly #traits: ReturnType<typeof traitsOf>;
  readonly #tokenizer: Tokenizer;
  readonly #differs: (output: string) => Flaw | undefined;
  #wording: Wording | undefined;

  constructor(source: Sentence, tokenizer: Tokenizer) {
    const isBanned = (word: (typeof source.words)[number]) => word.action === "change" && !isShielded(source, word);
    const banned = source.words.filter(isBanned);
    const isCommon = (word: string) => isCommonWord(word, tokenizer);
    const facts = factsOf(source.text, { isCommon, released: banned });
    this.bans = new Bans(
      banned,
      source.words.filter((word) => !isBanned(word)),
    );
    this.#source = source;
    this.#traits = traitsOf(source);
    this.#tokenizer = tokenizer;
    this.#differs = (output) => factsDiffer(facts, output, { isCommon });
  }

  /** Made on first use, as a soft search needs no thesaurus. */
  get wording(): Wording {
    this.#wording ??= new Wording(this.#source.words);
    return this.#wording;
  }

  #flawOf(output: Rendered, words: readonly Word[]): Flaw | undefined {
    const { letters, isLabel, ending, markup, cues, articles, accents } = this.#traits;
    const [count, { least, most, slack }] = [this.#source.words.length, LENGTH];
    if (lettersOf(output.text) === letters) return "copy";
    if (isLabel && onlyAdds(this.#source.words, words)) return "copy";
    if (words.length < Math.max(1, least * count - slack) || words.length > most * count + slack) return "length";
    const [was, is] = [ending, endingOf(output)];
    if (was !== undefined && (is === undefined || (was === "?") !== (is === "?"))) return "ending";
    if (markupOf(output.text, words) !== markup) return "markup";
    if (!keepsRoles(cues, cuesIn(output.text, words))) return "role";
    if (reversesComparison(this.#source.words, words)) return "role";
    if (wrongArticles(output.text) > articles) return "article";
    if (accents.some((letter) => !output.text.toLowerCase().includes(letter))) return "accent";
    return this.#differs(output.text);
  }

  /** `seen` is the sentence as the model saw it, which may hide more of it. `reason` is given for unmet marks. */
  review(pieces: readonly number[], seen: Sentence, reason: Reason): Draft {
    const source = this.#source;
    const output = withEdgesOf(seen, render(pieces, seen, this.#tokenizer));
    const { text, kept, lost } = placeKeeps(source, output.text);
    const words = findWords(text);
    const stayed = this.bans.unmet(words);
    const unmet: Candidate["unmet"] = lost.map(({ start, end }) => {
      return { start, end, action: "keep", text: source.text.slice(start, end), reason };
    });
    for (const word of source.words.filter(({ action }) => action === "change")) {
      const { start, end, text } = word;
      if (isShielded(source, word)) unmet.push({ start, end, action: "change", text, reason: "protected" });
      else if (stayed.includes(word)) unmet.push({ start, end, action: "change", text, reason });
    }
    unmet.sort((a, b) => a.start - b.start);
    return { text, kept, unmet, words, flaw: lost.length > 0 ? "keep" : this.#flawOf(output, words) };
  }
}

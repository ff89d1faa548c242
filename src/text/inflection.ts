// English inflection, by rule. Where the rules offer several forms ("went", "gone"), a lookup or the model chooses.
import { BASE_FORMS, IRREGULAR_PLURALS } from "./stem-irregular.ts";
import { wordSet } from "./words.ts";

export const INFLECTIONS = ["", "s", "ed", "ing", "er", "est"] as const;
export type Inflection = (typeof INFLECTIONS)[number];
export type Reading = { readonly lemma: string; readonly inflection: Inflection };

/** Verbs whose past, or past participle, is their base form. */
const SAME_IN_THE_PAST =
  wordSet(`bet bid broadcast burst cast cost cut fit forecast hit hurt let put quit read reset rid
  set shed shut split spread thrust upset become come overcome run`);

const ALSO_REGULAR =
  wordSet(`burn dream hang kneel leap learn lie light prove sew shine show smell sow speed spell spill spoil
  strive swell weave person index`);

function inflectionOf(form: string): Inflection {
  if (IRREGULAR_PLURALS.has(form) || /^(?:is|has|.*oes)$/.test(form)) return "s";
  if (/^(?:am|are)$/.test(form)) return "";
  if (/(?:er|worse)$/.test(form)) return "er";
  if (/(?:est|worst)$/.test(form)) return "est";
  return form.endsWith("ing") ? "ing" : "ed";
}

const IRREGULAR = new Map<string, string[]>();
for (const [form, lemma] of BASE_FORMS)
  if (form !== lemma) IRREGULAR.set(lemma, [...(IRREGULAR.get(lemma) ?? []), form]);

function regularForms(lemma: string, inflection: Inflection): string[] {
  const endsInY = /[^aeiou]y$/.test(lemma);
  if (inflection === "") return [lemma];
  if (inflection === "er" || inflection === "est") return [];
  if (inflection === "s")
    return [endsInY ? `${lemma.slice(0, -1)}ies` : lemma + (/(?:[sxz]|[cs]h)$/.test(lemma) ? "es" : "s")];
  if (inflection === "ed" && SAME_IN_THE_PAST.has(lemma)) return [lemma];
  if (inflection === "ed" && (endsInY || lemma.endsWith("e"))) return [lemma.slice(0, -1) + (endsInY ? "ied" : "ed")];
  if (/[^eoy]e$/.test(lemma)) return [`${lemma.slice(0, -1).replace(/i$/, "y")}ing`];
  // The last consonant doubles after a stressed vowel, which the spelling shows only in a word of one syllable.
  const [plain, doubled] = [lemma + inflection, lemma + lemma.at(-1) + inflection];
  if (!/(?:[^aeiou]|qu)[aeiou][^aeiouwxy]$/.test(lemma)) return [plain];
  return /^[^aeiou]+[aeiou].$/.test(lemma) ? [doubled] : [plain, doubled];
}

/** The ways that one word may be written in an inflection. */
export function formsOf(lemma: string, inflection: Inflection): string[] {
  const irregular = (IRREGULAR.get(lemma) ?? []).filter((form) => inflectionOf(form) === inflection);
  const isReplaced =
    irregular.length > 0 && inflection !== "" && !ALSO_REGULAR.has(lemma) && !SAME_IN_THE_PAST.has(lemma);
  return isReplaced ? irregular : [...irregular, ...regularForms(lemma, inflection)];
}

/** The same for a phrase, which inflects on its verb, at the front, or its noun, at the end. */
export function phraseFormsOf(phrase: string, inflection: Inflection): string[] {
  const words = phrase.split(" ");
  const heads = inflection === "s" ? new Set([0, words.length - 1]) : [0];
  const forms = [...heads].flatMap((at) =>
    formsOf(words[at]!, inflection).map((form) => words.with(at, form).join(" ")),
  );
  return forms.length > 0 ? forms : [`${inflection === "er" ? "more" : "most"} ${phrase}`];
}

/** Each lemma of which a word in lower case may be a form, beginning with the word itself. */
export function readingsOf(word: string): Reading[] {
  const bare = word.replace(/(?:e?s|ed|ing)$/, "");
  const shorter = bare.slice(0, -1);
  const guesses = new Set([
    word,
    BASE_FORMS.get(word) ?? word,
    bare,
    `${bare}e`,
    shorter,
    `${shorter}y`,
    `${shorter}ie`,
  ]);
  return [...guesses].flatMap((lemma) =>
    INFLECTIONS.filter((inflection) => formsOf(lemma, inflection).includes(word)).map((inflection) => ({
      lemma,
      inflection,
    })),
  );
}

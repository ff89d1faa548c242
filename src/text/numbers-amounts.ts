import { endOfAmount, findNumbers } from "./numbers.ts";
import { MULTIPLIERS, NUMBER_WORDS, UNITS } from "./numbers-units.ts";
import type { Span } from "./span.ts";
import { fold, type Word } from "./words.ts";

/** One number. Its span is the number alone, and `whole` takes in its signs and units. */
export type Amount = Span & { whole: Span; value: string; spelled: boolean; units: string[] };

const TOKEN = /[ap]\.m\b|per cent|[%‰°\p{Sc}]|\p{L}*\p{N}(?:[\p{L}\p{N}]|[.,:/](?=\p{N}))*|\p{L}+/giu;
const WITH_SUFFIX = /^([\p{N}.,:/]+)(\p{L}+)$/u;

export const unitOf = (folded: string): string | undefined =>
  UNITS.get(folded) ?? MULTIPLIERS.get(folded) ?? (/^[‰\p{Sc}]$/u.test(folded) ? folded : undefined);

/** Parts "5km" and "5th" from their letters. Those of "4B" and "B12" belong to the value. */
function readDigits(token: string): { value: string; units: string[] } {
  const [, digits = "", suffix = ""] = WITH_SUFFIX.exec(token) ?? [];
  const unit = unitOf(suffix);
  if (unit) return { value: digits, units: [unit] };
  return { value: /^(?:st|nd|rd|th)$/.test(suffix) ? digits : token, units: [] };
}

/** The numbers in a span such as "$5-10 million". A unit goes to the number before it, if there is one. */
function amountsIn(text: string, whole: Span): Amount[] {
  const typed = text.slice(whole.start, whole.end);
  const amounts: Amount[] = [];
  const leading: string[] = [];
  for (const { 0: match, index } of typed.matchAll(TOKEN)) {
    const token = fold(match);
    const place = { start: whole.start + index, end: whole.start + index + match.length, whole };
    const spelled = NUMBER_WORDS.get(token);
    const unit = unitOf(token.replace(/[. ]/, ""));
    if (/\p{N}/u.test(token)) {
      const { value, units } = readDigits(token);
      const prefix = amounts.length === 0 && /^\P{L}*$/u.test(typed.slice(0, index)) ? typed.slice(0, index) : "";
      const sign = prefix.replace(/[−–]/, "-").replace(/[^.-]/g, "");
      amounts.push({ ...place, value: sign + value, spelled: false, units: [...leading.splice(0), ...units] });
    } else if (spelled && !(unit && amounts.length > 0)) {
      amounts.push({ ...place, value: spelled, spelled: true, units: [] });
    } else if (unit) {
      (amounts.at(-1)?.units ?? leading).push(unit);
    }
  }
  return amounts;
}

/** Every number of a sentence, in digits or in words. */
export function findAmounts(text: string, words: readonly Word[]): Amount[] {
  const spans = findNumbers(text, words);
  const ends = new Set(spans.map((span) => span.end));
  for (const [index, word] of words.entries()) {
    if (word.protected || /\p{N}/u.test(word.text)) continue;
    const folded = fold(word.text);
    const spelled = folded.includes("-")
      ? folded.split("-").some((part) => NUMBER_WORDS.has(part))
      : NUMBER_WORDS.has(folded);
    if (!spelled) continue;
    const end = endOfAmount(text, words, index);
    // A multiplier has already been read with the number before it.
    if (!ends.has(end)) spans.push({ start: word.start, end });
    ends.add(end);
  }
  return spans.flatMap((span) => amountsIn(text, span));
}

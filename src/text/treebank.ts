import { splitAtFullStops } from "./treebank-stops.ts";

// Python's \w and \b know every script, and JavaScript's know only ASCII.
const LETTER = String.raw`[\p{L}\p{M}\p{Nd}_]`;
const WORD_START = `(?<!${LETTER})`;
const WORD_END = `(?!${LETTER})`;

const QUOTE_BEFORE_WORD = new RegExp(`${WORD_START}'(?!(?:re|ve|ll|[mtsdn])${WORD_END})(?=${LETTER})`, "giu");
const FUSED_WORD = new RegExp(
  `${WORD_START}(?:(?:cannot|d'ye|gimme|gonna|gotta|lemme|more'n)${WORD_END}|wanna(?!\\S))`,
  "giu",
);
// The Unicode look-behind above is slow, and few sentences need it.
const MAYBE_FUSED = /cannot|d'ye|mme|nna|gotta|more'n/i;
const FUSED_HEAD = /^(?:more|d|...)/i;

/** The tokens of NLTK's `word_tokenize`, with rules in place of its trained sentence splitter. */
export const wordTokenize = (text: string): string[] => splitAtFullStops(text).flatMap(tokenizeSentence);

/** "cannot" becomes "can not", and "gonna" becomes "gon na". */
export const splitFusedWords = (text: string): string =>
  MAYBE_FUSED.test(text) ? text.replace(FUSED_WORD, (word) => ` ${word.replace(FUSED_HEAD, "$& ")} `) : text;

// The order matters: each stage reads the spaces that the earlier ones put in.
function tokenizeSentence(sentence: string): string[] {
  const spaced = spacePunctuation(spaceOpeningQuotes(sentence));
  return splitFusedWords(spaceClitics(spaceClosingQuotes(spaced))).match(/\S+/g) ?? [];
}

function spaceOpeningQuotes(text: string): string {
  const spaced = text.replace(/[«“‘„]|``?/g, " $& ").replace(/^"/, " `` ");
  const opened = spaced.replace(/([ ([{<])(?:"|'')/g, "$1 `` ");
  return opened.includes("'") ? opened.replace(QUOTE_BEFORE_WORD, "' ") : opened;
}

const spacePunctuation = (text: string): string =>
  text
    .replace(/(?<=[^.])\.(?=[\])}>"'»”’ ]*$)/, " . ")
    .replace(/([:,])(\P{Nd}|$)/gu, " $1 $2")
    .replace(/\.{2,}|[;@#$%&?!\u2012-\u2015]/g, " $& ")
    .replace(/([^'])' /g, "$1 ' ")
    .replace(/--|[*()[\]{}<>]/g, " $& ");

const spaceClosingQuotes = (text: string): string => text.replace(/[»”’]/g, " $& ").replace(/''|"/g, " '' ");

const spaceClitics = (text: string): string =>
  text.includes("'")
    ? text
        .replace(/(?<=[^'\s])'[smd]?(?!\S)/gi, " $&")
        .replace(/(?<=[^'\s])(?:'ll|'LL|'re|'RE|'ve|'VE|n't|N'T)(?!\S)/g, " $&")
    : text;

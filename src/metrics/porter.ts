// METEOR stems with NLTK's variant of Porter (1980), which no npm package follows. It differs from the published
// algorithm on common words: "day" and "use" keep their last letter, and "dies" becomes "die".

const IRREGULAR = pairs(`sky:sky skies:sky dying:die lying:lie tying:tie news:news inning:inning innings:inning
  outing:outing outings:outing canning:canning cannings:canning howe:howe proceed:proceed exceed:exceed succeed:succeed`);

// Within a table, a suffix comes before any shorter one that it ends with.
const DOUBLE_SUFFIXES = pairs(`ational:ate tional:tion enci:ence anci:ance izer:ize bli:ble alli:al entli:ent eli:e
  ousli:ous ization:ize ation:ate ator:ate alism:al iveness:ive fulness:ful ousness:ous aliti:al iviti:ive biliti:ble
  fulli:ful`);
const DERIVATIONS = pairs("icate:ic ative: alize:al iciti:ic ical:ic ful: ness:");
const LAST_SUFFIX = /(?:al|[ae]nce|er|ic|[ai]ble|ant|e?ment|ent|(?<=[st])ion|ou|ism|ate|iti|ous|ive|ize)$/;

/** The stem of a lower-case word. */
export function porterStem(word: string): string {
  if (word.length <= 2) return word;
  const steps = [dropPlural, dropTense, softenY, shortenDoubleSuffix, shortenDerivation, dropSuffix, dropE, dropL];
  return IRREGULAR.get(word) ?? steps.reduce((stem, step) => step(stem), word);
}

function pairs(table: string): Map<string, string> {
  return new Map(table.split(/\s+/).map((pair) => pair.split(":") as [string, string]));
}

/** "c" for each consonant and "v" for each vowel. A "y" is a vowel after a consonant. */
function shape(word: string): string {
  let result = "";
  let last = "v";
  for (const letter of word) {
    last = "aeiou".includes(letter) || (letter === "y" && last === "c") ? "v" : "c";
    result += last;
  }
  return result;
}

/** Porter's m, roughly the number of syllables. */
const measure = (stem: string): number => shape(stem).split("vc").length - 1;

const endsShort = (stem: string): boolean =>
  shape(stem) === "vc" || (shape(stem).endsWith("cvc") && !/[wxy]$/.test(stem));

function dropPlural(word: string): string {
  if (/^.ies$/.test(word)) return word.slice(0, -1);
  return /(?:ss|i)es$/.test(word) ? word.slice(0, -2) : word.replace(/(?<!s)s$/, "");
}

function dropTense(word: string): string {
  if (word.endsWith("ied")) return word.slice(0, word.length === 4 ? -1 : -2);
  if (word.endsWith("eed")) return measure(word.slice(0, -3)) > 0 ? word.slice(0, -1) : word;
  const stem = word.replace(/(?:ed|ing)$/, "");
  if (stem === word || !shape(stem).includes("v")) return word;
  if (/(?:at|bl|iz)$/.test(stem)) return `${stem}e`;
  if (stem.at(-1) === stem.at(-2) && shape(stem).endsWith("c")) return /[lsz]$/.test(stem) ? stem : stem.slice(0, -1);
  return measure(stem) === 1 && endsShort(stem) ? `${stem}e` : stem;
}

const softenY = (word: string): string =>
  word.endsWith("y") && /.cv$/.test(shape(word)) ? `${word.slice(0, -1)}i` : word;

function replaceSuffix(word: string, table: ReadonlyMap<string, string>): string {
  for (const [suffix, replacement] of table) {
    if (!word.endsWith(suffix)) continue;
    const stem = word.slice(0, -suffix.length);
    return measure(stem) > 0 ? stem + replacement : word;
  }
  return word;
}

function shortenDoubleSuffix(word: string): string {
  if (word.endsWith("logi")) return measure(word.slice(0, -3)) > 0 ? word.slice(0, -1) : word;
  const shorter = replaceSuffix(word, DOUBLE_SUFFIXES);
  return word.endsWith("alli") ? replaceSuffix(shorter, DOUBLE_SUFFIXES) : shorter;
}

const shortenDerivation = (word: string): string => replaceSuffix(word, DERIVATIONS);

function dropSuffix(word: string): string {
  const stem = word.replace(LAST_SUFFIX, "");
  return measure(stem) > 1 ? stem : word;
}

function dropE(word: string): string {
  if (!word.endsWith("e")) return word;
  const stem = word.slice(0, -1);
  return measure(stem) > (endsShort(stem) ? 1 : 0) ? stem : word;
}

const dropL = (word: string): string => (word.endsWith("ll") && measure(word) > 1 ? word.slice(0, -1) : word);

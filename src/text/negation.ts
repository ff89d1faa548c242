import { stemOf } from "./stem.ts";
import { fold, type Word, wordSet } from "./words.ts";

export type Negation = {
  /** How many outright negations there are: not, never, nobody, hardly, fails to. */
  readonly firm: number;
  /** How many words could stand in for one: unknown, lack, avoid. */
  readonly implied: number;
  /** What is left of each word without its negative affix: "safe" for "unsafe". */
  readonly roots: ReadonlySet<string>;
  readonly words: ReadonlySet<string>;
  /** Whether it opens with "No,", which answers something else and denies nothing here. */
  readonly answersNo: boolean;
};

const FIRM = wordSet(`not no never none nobody no-one nothing nowhere neither nor cannot without unable
  hardly barely scarcely rarely seldom
  dont doesnt didnt isnt arent wasnt werent cant couldnt wont wouldnt shouldnt havent hasnt hadnt aint`);

const IMPLIED = wordSet(`only few little rare within except unless regardless zero absent absence impossible`);
/** These stand in for a negation only before certain words: "too late", but not "I like it too". */
const IMPLIED_PHRASE = /^(?:too \p{L}|yet to\b|instead of\b|rather than\b|free (?:of|from)\b)/iu;
const IMPLIED_VERBS = new Set(
  Array.from(
    wordSet(`fail lack avoid refuse deny decline reject prevent stop cease quit forbid prohibit ban miss ignore neglect
      omit skip exclude forget doubt refrain struggle`),
    stemOf,
  ),
);

const AFFIXED = /^(?:(?:un|non-?|dis|in|im(?=[mp])|ir(?=r)|il(?=l))(\p{L}{4,})|(\p{L}{3,})(?:less|-free))$/u;
/** Most words in "in" and "dis" are not negative, so they count only with an adjective's ending or a known root. */
const CLEARLY_AFFIXED =
  /^(?:un(?!der|i[^dmn]|til)|non|dis(?:agree|allow|approv|like|honest|satisf|abl)|i[nmrl].*(?:[ai]bl[ey]|[cq]u?r?ate|correct|complete|valid|active|legal|sufficient|frequent(?:ly)?|expensive|relevant)$)|less$|-free$/;

/** Set phrases in which a negative word denies nothing: "not only", "no matter", "or not", "No. 5", ", isn't it?" */
function isIdiom(text: string, words: readonly Word[], folded: readonly string[], index: number): boolean {
  const [word, next = ""] = [folded[index], folded[index + 1]];
  const { start, end } = words[index]!;
  if (word === "not") {
    const addsMore = /^(?:just|merely)$/.test(next) && folded.slice(index, index + 15).includes("but");
    const standsAlone = folded[index - 2] === "whether" || !/^\s\p{L}/u.test(text.slice(end, end + 2));
    return next === "only" || addsMore || (folded[index - 1] === "or" && standsAlone);
  }
  if (word === "no") return /^(?:matter|doubt|wonder)$/.test(next) || /^\. ?\d/.test(text.slice(end, end + 3));
  return text[start - 2] === "," && /^ (?:i|you|he|she|it|we|they|there)\?/i.test(text.slice(end, end + 7));
}

export function negationOf(text: string, words: readonly Word[]): Negation {
  const folded = words.map((word) => (word.protected ? "" : fold(word.text)));
  const isNegative = (word: string): boolean => FIRM.has(word) || word.endsWith("n't");
  const answersNo = folded[0] === "no" && text[words[0]!.end] === ",";
  const roots = new Set<string>();
  let firm = 0;
  let implied = 0;
  for (const [index, word] of folded.entries()) {
    const affixed = AFFIXED.exec(word);
    if (firm > 0 && (word === "nor" || word === "or")) implied++;
    else if (isNegative(word)) {
      if (!(answersNo && index === 0) && !isIdiom(text, words, folded, index)) firm++;
    } else if (/^fail(?:s|ed|ing|ure)?$/.test(word) && folded[index + 1] === "to") firm++;
    else if (IMPLIED.has(word) || IMPLIED_VERBS.has(stemOf(word))) implied++;
    else if (IMPLIED_PHRASE.test(text.slice(words[index]!.start, words[index]!.end + 8))) implied++;
    else if (affixed && CLEARLY_AFFIXED.test(word)) implied++;
    if (affixed && !isNegative(word)) roots.add(affixed[1] ?? affixed[2]!);
  }
  return { firm, implied, roots, words: new Set(folded), answersNo };
}

/** Whether `other` has a counterpart for each negation. An affix is one when `other` has the bare root instead. */
function isMatched(negation: Negation, other: Negation): boolean {
  if (negation.answersNo && !other.answersNo && negation.firm === 0) return false;
  const has = ({ words }: Negation, root: string) => words.has(root) || words.has(`${root}ful`);
  const bared = [...negation.roots].filter(
    (root) => has(other, root) && !other.roots.has(root) && !has(negation, root),
  ).length;
  return negation.firm + bared - other.firm <= Math.max(0, other.implied - Math.max(0, negation.implied - bared));
}

export const negationDiffers = (a: Negation, b: Negation): boolean => !isMatched(a, b) || !isMatched(b, a);

import { stemOf } from "./stem.ts";
import { fold, type Word, wordSet } from "./words.ts";

export type Negation = {
  /** Outright negations: not, never, nobody. */
  readonly firm: number;
  /** Words that can stand in for one: unknown, lack, avoid. */
  readonly implied: number;
};

const FIRM = wordSet(`not no never none nobody no-one nothing nowhere neither nor cannot without unable
  dont doesnt didnt isnt arent wasnt werent cant couldnt wont wouldnt shouldnt havent hasnt hadnt aint`);

const IMPLIED = new Set(
  Array.from(
    wordSet(`hardly barely scarcely rarely seldom few little only fail lack avoid refuse deny decline reject prevent stop
  cease quit forbid prohibit ban absent absence miss ignore neglect omit skip exclude except unless instead rather
  free zero yet doubt wrong`),
    stemOf,
  ),
);
const AFFIXED =
  /^(?:un(?!der|i[^dmn]|til)|non|dis|in[a-z]+(?:ble|ate|ent|ect|ive)$|im[mp]|ir[r]|il[l]e).{2}|.{3}less$|-free$/;

export function negationOf(words: readonly Word[]): Negation {
  const folded = words.map((word) => fold(word.text));
  let firm = 0;
  let implied = 0;
  for (const [index, word] of folded.entries()) {
    if (word === "nor" || (word === "not" && folded[index + 1] === "only")) implied++;
    else if (FIRM.has(word) || word.endsWith("n't")) firm++;
    else if (IMPLIED.has(stemOf(word)) || AFFIXED.test(word)) implied++;
  }
  return { firm, implied };
}

/** Whether every outright negation of `negation` has a counterpart in `other`. */
export const hasNegationOf = (negation: Negation, other: Negation): boolean =>
  negation.firm - other.firm <= Math.max(0, other.implied - negation.implied);

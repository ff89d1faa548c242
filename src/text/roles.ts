import { firstEndingAfter } from "./find.ts";
import type { Span } from "./span.ts";
import { findWords, fold, wordGroups, wordSet } from "./words.ts";

/** Words that give what follows them a role, in groups that give the same one. */
const CUES = wordGroups(`from leaving departing, to into onto toward towards until till, before, after, with, without,
  above over, below under`);
const OPPOSED = ["from to", "before after", "with without", "above below"].map((pair) => pair.split(" "));
const DETERMINERS = wordSet("a an the my your his her its our their this that");

/** The cue before each span, if it has one: "from" for "from my savings". */
export function cuesOf(text: string, spans: readonly Span[]): (string | undefined)[] {
  const words = findWords(text);
  return spans.map(({ start }) => {
    let at = firstEndingAfter(words, start) - 1;
    while (DETERMINERS.has(fold(words[at]?.text ?? ""))) at--;
    return CUES.get(fold(words[at]?.text ?? ""));
  });
}

const areOpposed = (a: string | undefined, b: string | undefined): boolean =>
  OPPOSED.some(([one, other]) => (a === one && b === other) || (a === other && b === one));

/**
 * Whether each span may still play its part, given its cue in the source and in the output. None may get the opposite
 * cue, and the two of "from Lima to Quito" must both keep theirs.
 */
export const keepsRoles = (was: readonly (string | undefined)[], is: readonly (string | undefined)[]): boolean =>
  was.every((cue, i) => cue === is[i] || ![is[i], ...was].some((other) => areOpposed(cue, other)));

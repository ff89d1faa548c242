import { FUNCTION_WORDS } from "./names-openers.ts";
import { stemOf } from "./stem.ts";
import { fold, type Word } from "./words.ts";

/** The stems on each side of the first "than", without those that both sides have. */
function sidesOf(words: readonly Word[]): { before: string[]; after: string[] } {
  const folded = words.map(({ text }) => fold(text));
  const at = folded.indexOf("than");
  if (at < 0) return { before: [], after: [] };
  const stemsIn = (side: string[]) => side.filter((word) => !FUNCTION_WORDS.has(word)).map(stemOf);
  const [before, after] = [stemsIn(folded.slice(0, at)), stemsIn(folded.slice(at + 1))];
  return {
    before: before.filter((stem) => !after.includes(stem)),
    after: after.filter((stem) => !before.includes(stem)),
  };
}

/** Whether the two sides of a comparison have changed places: "pine is harder than oak" for "oak is harder than pine". */
export function reversesComparison(source: readonly Word[], output: readonly Word[]): boolean {
  const [was, is] = [sidesOf(source), sidesOf(output)];
  const crosses = (from: typeof was, to: typeof was) => from.after.slice(0, 1).some((stem) => to.before.includes(stem));
  return crosses(was, is) && crosses(is, was);
}

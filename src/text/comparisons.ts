import { contentOf } from "./content.ts";
import { fold, type Word } from "./words.ts";

/** The stems on each side of the first "than", without those that both sides have. */
function sidesOf(words: readonly Word[]): { before: string[]; after: string[] } {
  const at = words.findIndex(({ text }) => fold(text) === "than");
  if (at < 0) return { before: [], after: [] };
  const [before, after] = [contentOf(words.slice(0, at)), contentOf(words.slice(at + 1))];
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

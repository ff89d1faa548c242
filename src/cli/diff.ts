import { diffArrays } from "diff";
import type { Result } from "../paraphraser/result.ts";

/** White space, with any block quote markers after a line end; a word; or one other character. */
const TOKEN = /\s*[\r\n][\s>]*|\s+|[\p{L}\p{N}\p{M}]+(?:['’-][\p{L}\p{N}\p{M}]+)*|./gsu;

const STYLES = {
  plain: { removed: (text: string) => `[-${text}-]`, added: (text: string) => `{+${text}+}` },
  colour: {
    removed: (text: string) => `\x1b[9;31m${text}\x1b[0m`,
    added: (text: string) => `\x1b[32m${text}\x1b[0m`,
  },
};
type Style = (typeof STYLES)["plain"];

const isSpace = (token: string) => /^\s/.test(token);

function diffSentence(source: string, output: string, style: Style): string {
  // A line break that has only moved is no change.
  const comparator = (a: string, b: string) => a === b || (isSpace(a) && isSpace(b));
  const changes = diffArrays(source.match(TOKEN) ?? [], output.match(TOKEN) ?? [], { comparator });
  let [shown, old, fresh] = ["", "", ""];
  const flush = () => {
    const before = (old.startsWith(" ") && /^\s+/.exec(fresh)?.[0]) || "";
    const after = (old.endsWith(" ") && /\s+$/.exec(fresh.slice(before.length))?.[0]) || "";
    old = old.slice(before ? 1 : 0, after ? -1 : undefined);
    fresh = fresh.slice(before.length, fresh.length - after.length);
    shown += before + (old && style.removed(old)) + (fresh && style.added(fresh)) + after;
    [old, fresh] = ["", ""];
  };
  for (const [i, { value, added, removed }] of changes.entries()) {
    // The space between two changed words belongs to one change.
    const joins = !added && !removed && value.every(isSpace) && i > 0 && i < changes.length - 1;
    if (removed || joins) old += value.map((token) => (isSpace(token) ? " " : token)).join("");
    if (added || joins) fresh += value.join("");
    if (added || removed || joins) continue;
    flush();
    shown += value.join("");
  }
  flush();
  return shown;
}

/** Each candidate with its changes marked: in colour, or as by `git diff --word-diff`. */
export function diffsOf({ source, candidates, sentences }: Result, inColour: boolean): string[] {
  return candidates.map((_, i) => {
    let [shown, at] = ["", 0];
    for (const { start, end, candidates } of sentences) {
      const { text } = candidates[i] ?? candidates.at(-1)!;
      shown +=
        source.slice(at, start) + diffSentence(source.slice(start, end), text, STYLES[inColour ? "colour" : "plain"]);
      at = end;
    }
    return shown + source.slice(at);
  });
}

import { opensSentence } from "./sentences-ends.ts";
import { type Line, NARROWEST_WRAP } from "./sentences-lines.ts";
import type { Span } from "./span.ts";

const USUAL_WRAP = 60;

const DANGLING = /(?:^|\s)(?:a|an|the|and|or|but|my|your|our|their|its|than|because|whose)$/;
const SALUTATION =
  /^(?:hi|hello|hey|dear|good \w+|greetings|thanks|thank you|cheers|best|kind|warm|regards|yours|sincerely)\b.{0,30},$/i;
const STOP = /[.!?](?:["'”’)\]*_]{0,4})(?:\s|$)|:$/;

type Context = {
  /** Whether the paragraph so far began in lower case, so that a lower-case line need not be a continuation. */
  casual: boolean;
  /** Whether a full stop is still to come. A list of utterances has none. */
  stopAhead: boolean;
};

/** Whether the break between two lines only wraps a sentence. */
function wraps(masked: string, line: Line, next: Line, { casual, stopAhead }: Context): boolean {
  const [before, after] = [masked.slice(line.start, line.end), masked.slice(next.start, next.end)];
  if (SALUTATION.test(before)) return false;
  if (DANGLING.test(before)) return true;
  const firstWord = /^\S*/.exec(after)![0];
  const filled = line.width + 1 + firstWord.length;
  const fills = (least: number): boolean => filled >= least && filled >= 0.8 * next.width;
  if (/^\p{Ll}/u.test(after)) {
    if (before.endsWith(",") || (line.kind === "item" && (next.indented || fills(NARROWEST_WRAP)))) return true;
    return casual ? stopAhead && fills(USUAL_WRAP) : stopAhead || fills(USUAL_WRAP);
  }
  if (opensSentence(after) || before.endsWith(":")) return false;
  return stopAhead && (fills(NARROWEST_WRAP) || /(?:,|\s(?:of|to|in|on|at|by|for|from|with)|\.)$/.test(before));
}

/** Joins hard-wrapped lines. A line that stands alone is a paragraph of its own. */
export function joinLines(masked: string, lines: readonly Line[]): Span[] {
  const continues = (line: Line | undefined): boolean => line?.follows === true && line.kind === "plain";
  const stopAhead = lines.map((line) => STOP.test(masked.slice(line.start, line.end)));
  for (let index = lines.length - 2; index >= 0; index--) {
    stopAhead[index] ||= continues(lines[index + 1]) && stopAhead[index + 1]!;
  }

  const paragraphs: Span[] = [];
  for (const [index, line] of lines.entries()) {
    const open = paragraphs.at(-1);
    const context = { casual: /\p{Ll}/u.test(masked[open?.start ?? 0] ?? ""), stopAhead: stopAhead[index]! };
    if (open && continues(line) && wraps(masked, lines[index - 1]!, line, context)) open.end = line.end;
    else paragraphs.push({ start: line.start, end: line.end });
  }
  return paragraphs;
}

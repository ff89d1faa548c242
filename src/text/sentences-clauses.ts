import { trim } from "./sentences-lines.ts";
import { maskProtected } from "./sentences-mask.ts";
import type { Span } from "./span.ts";

/** A place to cut. Those of the lowest rank are used first. */
type Cut = { at: number; rank: number };

const CONJUNCTION = "and|but|or|so|yet|while|whereas|although|though|because|since|unless|which|who|where|when|then";
const CLOSERS = `["'”’]?`;
/** The kinds of boundary, best first. */
const BOUNDARIES = [
  `;${CLOSERS}(?=\\s)`,
  ":(?=\\s)",
  "—|(?<=\\s)(?:–|--?)(?=\\s)",
  `,${CLOSERS}(?=\\s+(?:${CONJUNCTION})\\s)`,
  `,${CLOSERS}(?=\\s)`,
];
const BOUNDARY_OR_BRACKET = new RegExp(`${BOUNDARIES.map((pattern) => `(${pattern})`).join("|")}|[()[\\]]`, "g");
/** In characters. Anything shorter is an aside such as "However," and means nothing alone. */
const SHORTEST_CLAUSE = 12;

function findCuts(text: string, { start, end }: Span): Cut[] {
  const cuts: Cut[] = [];
  let depth = 0;
  for (const match of maskProtected(text.slice(start, end)).matchAll(BOUNDARY_OR_BRACKET)) {
    const kind = match.slice(1).findIndex((group) => group !== undefined);
    if (kind < 0) depth = Math.max(0, depth + ("([".includes(match[0]) ? 1 : -1));
    else cuts.push({ at: start + match.index + match[0].length, rank: kind + (depth > 0 ? BOUNDARIES.length : 0) });
  }
  return cuts;
}

/**
 * Cuts a sentence at its best clause boundaries until each part fits, or has no boundary left.
 * Punctuation stays with the part before it, so only white space lies between the parts.
 */
export function splitClauses(text: string, span: Span, fits: (span: Span) => boolean): Span[] {
  const split = (part: Span, cuts: readonly Cut[]): Span[] => {
    const inside = cuts.filter(({ at }) => at - part.start >= SHORTEST_CLAUSE && part.end - at >= SHORTEST_CLAUSE);
    if (inside.length === 0 || fits(part)) return [part];
    const offCentre = ({ at }: Cut): number => Math.abs(2 * at - part.start - part.end);
    const { at } = inside.reduce((best, cut) =>
      (cut.rank - best.rank || offCentre(cut) - offCentre(best)) < 0 ? cut : best,
    );
    const halves = [trim(text, { start: part.start, end: at }), trim(text, { start: at, end: part.end })];
    return halves.flatMap((half) => split(half, inside));
  };
  return split(span, findCuts(text, span));
}

import { findProtected } from "./protected.ts";
import { merge, overlaps, type Span, spanOf } from "./span.ts";

/** Stands for each character of a protected span. It is no letter, no space and no punctuation. */
export const OPAQUE = "\ue000";

const FRONT_MATTER = /^\ufeff?(---|\+\+\+)[ \t]*\r?\n(?=[\w"#[-][^\n]*[:=]|#)[\s\S]*?\n(?:\1|\.\.\.)[ \t]*(?=\r?\n|$)/;
const FENCE = /^[\ufeff \t>]*(?:(?:[-*+]|\d+[.)])[ \t]+)?(`{3,}(?!`)(?=[^`\r\n]*$)|~{3,}|\$\$(?=[ \t]*$))(.*)/gm;
const BLOCK_TAG =
  /^<(?:[!?]|\/?(?:html|head|body|title|main|nav|header|footer|section|article|aside|div|p|br|hr|h[1-6]|[oud]l|li|d[dt]|table|thead|tbody|t[rdh]|caption|figure|figcaption|blockquote|details|summary|pre|script|style)[\s/>])/i;

/** Front matter and fenced code. A fence that is never closed runs to the end, as in CommonMark. */
function findVerbatim(text: string): Span[] {
  const frontMatter = FRONT_MATTER.exec(text);
  const spans = frontMatter ? [spanOf(frontMatter)] : [];
  let open: string | undefined;
  for (const match of text.matchAll(FENCE)) {
    const [, fence = "", rest = ""] = match;
    if (match.index < (frontMatter?.[0].length ?? 0)) continue;
    if (open === undefined) {
      // A long row of tildes is a rule under a heading.
      if (fence.startsWith("~~~~~") && rest.trim() === "") continue;
      open = fence;
      spans.push({ start: match.index, end: text.length });
    } else if (fence.startsWith(open) && rest.trim() === "") {
      open = undefined;
      spans.at(-1)!.end = spanOf(match).end;
    }
  }
  return spans;
}

/** A tag that lays out the page stands at the edge of a line or against another, unlike one that prose mentions. */
const isLayout = (text: string, { start, end }: Span): boolean =>
  BLOCK_TAG.test(text.slice(start, end)) &&
  (/(?:^|[\n>.])[ \t]*$/.test(text.slice(Math.max(0, start - 40), start)) ||
    /^[ \t]*(?:[\r\n<]|$)/.test(text.slice(end, end + 40)));

export function overwrite(text: string, spans: readonly Span[], filler: string): string {
  let result = "";
  for (const { start, end } of spans) result += text.slice(result.length, start) + filler.repeat(end - start);
  return result + text.slice(result.length);
}

/** The text with every protected span made opaque. Offsets are unchanged. */
export const maskProtected = (text: string): string => overwrite(text, findProtected(text), OPAQUE);

/** As `maskProtected`, and with code blocks, front matter and layout tags turned into blank lines. */
export function maskDocument(text: string): string {
  const verbatim = findVerbatim(text);
  const spans = findProtected(text);
  let next = 0;
  const blank = spans.filter((span) => {
    while (next < verbatim.length && verbatim[next]!.end <= span.start) next++;
    return (next < verbatim.length && overlaps(span, verbatim[next]!)) || isLayout(text, span);
  });
  return overwrite(overwrite(text, spans, OPAQUE), merge([...verbatim, ...blank]), "\n");
}

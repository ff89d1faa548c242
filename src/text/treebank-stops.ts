// Only abbreviations that NLTK's English model also knows belong here: it ends a sentence at "etc." and "e.g.".
const ABBREVIATIONS = new Set(
  `mr mrs ms dr prof jr sr st gen col lt maj sen rep vs inc corp co ltd bros ft ave a.m p.m u.s u.s.a u.k u.n d.c l.a
  n.y ph.d jan feb aug sep sept oct nov dec calif fla`.split(/\s+/),
);

/** A stop, with its closing quotes and brackets, that is followed by white space or by punctuation. */
const STOP = /[.?!](?:\s*["')\]}‘’“”«»]+(?=\s|--|$)|(?=[\s)";}\]*:@'({[‘’“”«»?!]))/g;
const NUMBER = /^-?[.,]?\d[\d,.-]*$/;
const INITIAL = /^\p{L}$/u;
/** Longer than any abbreviation or likely number, and short enough to keep the search linear. */
const CONTEXT = 40;

/**
 * Cuts text where NLTK's Punkt model would probably end a sentence. The tokenizer needs this only because a full stop
 * is a token at the end of a sentence, and part of its word elsewhere.
 */
export function splitAtFullStops(text: string): string[] {
  const sentences: string[] = [];
  let start = 0;
  for (const { 0: stop, index } of text.matchAll(STOP)) {
    const end = index + stop.length;
    const after = text.slice(end, end + CONTEXT);
    // In "really?!" or "etc.)?" only the last stop can end the sentence.
    if (/^\S*?[.?!](?:\s+\S|[)";}\]*:@'({[?!])/.test(after)) continue;
    if (stop[0] === "." && !endsSentence(text.slice(Math.max(0, index - CONTEXT), index), stop.slice(1) + after))
      continue;
    sentences.push(text.slice(start, end).trim());
    start = end;
  }
  return [...sentences, text.slice(start).trim()];
}

function endsSentence(before: string, after: string): boolean {
  const word = /[^\s()[\]{}"';:*@?!‘’“”«»]*$/
    .exec(before)![0]
    .replace(/^[`&#,-]+/, "")
    .toLowerCase();
  if (word.endsWith(".") || ABBREVIATIONS.has(word.slice(word.lastIndexOf("-") + 1))) return false;
  if (INITIAL.test(word)) return !/^\s*[\p{L};:,.!?]/u.test(after);
  if (NUMBER.test(word)) return !/^\s*[\p{Ll};:,.!?]/u.test(after);
  return true;
}

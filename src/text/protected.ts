import { type Span, spanOf } from "./span.ts";

const { raw } = String;
const anyOf = (...patterns: string[]): string => `(?:${patterns.join("|")})`;

// Matching stays linear because each pattern either starts only where a run of its own characters starts,
// or cannot read far past the next copy of its opening delimiter.

const ALPHANUMERIC = raw`[\p{L}\p{N}\p{M}]`;
const NAME = raw`[\p{L}\p{N}\p{M}_]`;
const END = `(?!${NAME})`;
const AFTER_SPACE = raw`(?<![^\s(\["'“‘*]|[\p{L}\p{N}.,!?]["'*])`;
/** A line break in a hard-wrapped paragraph, as opposed to one before a blank line or a list marker. */
const WRAP = raw`\r?\n(?=[ \t>]*\p{L})`;

/** Text in brackets that may hold `depth` further levels of them. */
function bracketed(open: string, close: string, depth: number): string {
  const nested = depth > 0 ? [bracketed(open, close, depth - 1)] : [];
  return `\\${open}${anyOf(`[^\\${open}\\${close}\\r\\n]`, WRAP, ...nested)}*\\${close}`;
}

const CODE = anyOf(
  ...[1, 2, 3].map((length) => {
    const ticks = `\`{${length}}(?!\`)`;
    const inside = length < 3 ? anyOf(raw`[^\r\n]`, WRAP) : raw`[^\r\n]`;
    // After a letter, a backtick is somebody's apostrophe.
    return `(?<![\`\\p{L}])${ticks}${inside}{1,1000}?(?<!\`)${ticks}`;
  }),
);

const LINK = anyOf(
  `!?${bracketed("[", "]", 1)}${anyOf(bracketed("(", ")", 1), bracketed("{", "}", 1), bracketed("[", "]", 1))}`,
  raw`\[\^[\w-]+\]`,
  raw`\[\[[^\[\]\r\n]+\]\]`,
);

const PLACEHOLDER = anyOf(
  `[$#%]?${bracketed("{", "}", 2)}`,
  raw`(?<![\d%])%(?:\(\w+\)|\d+\$)?[-+#]?\d{0,3}(?:\.\d+)?l{0,2}[sdifrux@]${END}`,
  `(?<!${NAME})%[A-Za-z_]\\w*%`,
  `(?<!${NAME})\\$[A-Za-z_]\\w*`,
);

const ATTRIBUTES = raw`(?:[^<>\r\n]|${WRAP})*`;
const MARKUP = anyOf(
  "<!--(?:(?!<!--)[^])*?-->",
  ...["code", "kbd", "pre", "script", "style"].map((tag) => raw`<${tag}\b(?:(?!<${tag}\b)[^])*?</${tag}>`),
  raw`</?\p{L}[\p{L}\p{N}_:.-]*(?: ?/)?>`,
  // Straight after a word, only an attribute tells a tag from "x<y and y>z".
  raw`<\p{L}[\w:.-]*\s+[\w:@.-]+=${ATTRIBUTES}>`,
  raw`(?<!${NAME})<[\p{L}!?%]${ATTRIBUTES}>`,
  raw`<\|[\w-]+\|>`,
  // A terminal's colour codes.
  raw`\x1B\[[\d;]*m`,
  raw`&(?:[A-Za-z][A-Za-z\d]{1,30}|#\d+|#[xX][\dA-Fa-f]+);`,
);

const URL_PART = anyOf(
  raw`[^\s<>"“”‘’«»\x60()\[\]{}|—–…，。、！？]`,
  raw`\([^\s()]*\)`,
  raw`\[[^\s\[\]]*\]`,
  raw`\{[^\s{}]*\}`,
);
const URL_TAIL = `${URL_PART}{1,4000}(?<![.,;:!?'*~])`;
const URL = raw`(?<![A-Za-z\d])(?:[A-Za-z][A-Za-z\d+]{1,20}://|www\.|mailto:)${URL_TAIL}`;

const SEGMENT = raw`[\p{L}\p{N}\p{M}_-]+`;
const EMAIL = raw`(?<![\p{L}\p{N}\p{M}_.+%-])${NAME}[\p{L}\p{N}\p{M}_.+%-]*@${SEGMENT}(?:\.${SEGMENT})+`;

const DOMAINS = "com org net edu gov io dev app info ai co uk de fr eu ca au";
const EXTENSIONS = `txt md rst pdf doc docx xls xlsx ppt pptx odt rtf csv tsv json jsonl yml yaml toml ini cfg conf env lock log
  xml html htm css scss js mjs cjs jsx ts tsx py ipynb rb rs java kt cpp hpp cs php sh bat ps1 sql db exe dll dmg apk iso bin
  zip tar gz tgz rar png jpg jpeg gif svg webp heic mp3 mp4 wav mov avi onnx tmp bak pem`;
const ENDINGS = `${DOMAINS} ${EXTENSIONS} ${EXTENSIONS.toUpperCase()}`.split(/\s+/);
const FILE = raw`[\p{L}\p{N}\p{M}_.*-]*[\p{L}\p{N}\p{M}_*]`;
const PATH = anyOf(
  raw`${AFTER_SPACE}(?:~|\.\.?)?(?:/(?=[\p{L}_.])${FILE})(?:/${FILE})*/?`,
  raw`(?<![\p{L}\p{N}\\])(?:[A-Za-z]:|\\|\.\.?)(?:\\${FILE})+\\?`,
  // A slash alone does not make a path ("and/or"), so a relative one must hold a file name or a domain.
  raw`(?<![\p{L}\p{N}\p{M}_-]|[\p{L}\p{N}\p{M}_-][./\\])\.?${SEGMENT}(?:[./\\]${SEGMENT})*` +
    raw`\.${anyOf(...ENDINGS)}${END}(?::\d+)?(?:/(?:${URL_TAIL})?)?`,
  raw`${AFTER_SPACE}(?:\*?\.[a-z][\w-]+(?:[./][\w-]+)*)${END}`,
);

const HANDLE = raw`(?<![\p{L}\p{N}\p{M}_@])@${NAME}+(?:[./-]${NAME}+)*`;
const HASHTAG = raw`(?<![\p{L}\p{N}\p{M}_#&])#\d*\p{L}${NAME}*`;
// A short flag has one letter or no vowel; other letters after a hyphen are a word after a dash.
const FLAG = raw`${AFTER_SPACE}(?:--[A-Za-z]\w*(?:-\w+)*(?:=${URL_TAIL})?|(?<=[ (])-(?:[a-zA-HJ-Z]|[b-df-hj-np-tv-xz]{2,4})${END})`;
const IDENTIFIER = anyOf(
  `(?<!${NAME})_*${ALPHANUMERIC}+(?:_+${ALPHANUMERIC}+)+_*`,
  `(?<!${NAME})__[a-z]+__${END}`,
  raw`(?<!\w|\w\.)[A-Za-z_]\w*(?:\.\w+)*\(\)`,
);

const PROTECTED = new RegExp(
  anyOf(CODE, LINK, MARKUP, URL, EMAIL, PLACEHOLDER, PATH, HANDLE, HASHTAG, FLAG, IDENTIFIER),
  "gu",
);

/** Every protected span holds one of these, and most sentences hold none. */
const TELLTALE = /[`[{<&%$@#_/\\]|\.[A-Za-z]|www\.|mailto:|(?:^|[^A-Za-z])-[A-Za-z]|\(\)/;

/** What is not prose and must come back byte for byte: addresses, placeholders, code, markup. Sorted and disjoint. */
export const findProtected = (text: string): Span[] =>
  TELLTALE.test(text) ? Array.from(text.matchAll(PROTECTED), spanOf) : [];

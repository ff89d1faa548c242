import { expect, test } from "vitest";
import { findProtected } from "../../src/text/protected.ts";
import { forAnyText, textsOf, wellFormed } from "./words-arbitrary.js";

const found = (text) => textsOf(text, findProtected(text));

test.each([
  ...[
    "https://example.com/a?b=1&c=2#d",
    "https://en.wikipedia.org/wiki/Lima_(bean)",
    "www.example.io",
    "example.com/help",
  ],
  "\x1B[1;32m",
  ...["first.last+tag@mail.example.org", "@maria_k", "@scope/package", "#launch2025"],
  ...[
    "{name}",
    `\${id}`,
    "{{ user.name }}",
    "{0}",
    "{n, plural, one {# day} other {# days}}",
    "%s",
    "%(x)s",
    "%1$d",
    "%.2f",
  ],
  ...["$HOME", "%APPDATA%", "`npm run build`", "``a ` b``", "<code>a. B</code>"],
  ...[
    "</s>",
    "<extra_id_0>",
    '<a href="x.html">',
    "<br/>",
    "<your name>",
    "<|end|>",
    "<!-- a. B -->",
    "&amp;",
    "&#8212;",
  ],
  ...[
    "/etc/hosts",
    "~/notes",
    "../a/b",
    "C:\\Users\\me",
    "src/text/words.ts",
    "report-2.final.pdf",
    ".gitignore",
    "*.csv",
  ],
  ...["--dry-run", "--size=3", "-v", "-rf", "max_steps", "__init__", "os.getcwd()"],
  ...["[the guide](docs/a.md)", '![A cat](cat.png "Cat")', "[![CI](ci.svg)](ci)", "[guide][1]", "[^note]"],
  ...["[Lima](from)", '[Lima]{"entity": "city", "role": "from"}', '[Lima][{"entity": "a"}, {"entity": "b"}]'],
])("%s is protected whole, without the punctuation around it", (span) => {
  expect(found(`Use ${span} here`)).toEqual([span]);
  expect(found(`Use it (or ${span}), then ${span}.`)).toEqual([span, span]);
});

test.each([
  "Bring tea and/or coffee for him/her/them, e.g. at 9 a.m. on 12/25/2026.",
  "He wrote [sic] that 3 < 4 and 5 > 2, so x<y and y>z.",
  "It costs $5, or 20% less, at 50%off sales by AT&T and R&D; we are #1.",
  "Well--maybe -- it is _very_ well-known - or -5 degrees... and so on.",
  "I don`t know and I won`t ask.It ended.",
  "An open { brace\n\nand a closing } one, a lone ` tick\n- and ` another",
])("prose is not protected: %s", (text) => expect(found(text)).toEqual([]));

test("a link may be hard-wrapped", () => expect(found("See [the\nguide](a).")).toEqual(["[the\nguide](a)"]));

test("spans are well formed in any text", () => forAnyText((text) => wellFormed(text, findProtected(text))));

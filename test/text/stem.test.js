import { expect, test } from "vitest";
import { stemOf } from "../../src/text/stem.ts";
import { forAnyText } from "./words-arbitrary.js";

test.each([
  ...[
    "improve Improves improved improving",
    "city cities city's city’s",
    "stop stops stopped stopping",
    "use used using",
  ],
  ...["go goes went gone going", "be is are was been", "have has had", "buy buys bought buying", "die died dying"],
  ...["child children children's", "knife knives", "analysis analyses", "bus buses", "add adds added"],
  ...["big bigger biggest", "easy easier", "large larger", "good better best", "don't doesn't didn’t"],
])("inflections share a stem: %s", (forms) => expect(new Set(forms.split(" ").map(stemOf)).size).toBe(1));

test.each([
  "big ambiguous",
  "numb number",
  "corn corner",
  "new news",
  "do don't",
  "for forest",
  "car care",
  "grind ground",
])("different words do not: %s", (forms) => expect(new Set(forms.split(" ").map(stemOf)).size).toBe(2));

test("any text has a stem, whatever its case", () => forAnyText((text) => stemOf(text) === stemOf(text.toLowerCase())));

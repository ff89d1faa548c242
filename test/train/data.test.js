import { dirname } from "node:path";
import { expect, test } from "vitest";
import { loadData } from "../../src/train/data.ts";
import { loadRecipe, parseRecipe } from "../../src/train/recipe.ts";
import { expectRefusal, scratchFile } from "../formats/scratch.js";
import { fixture } from "../models/fixtures.js";
import { TOY, tableOf, toyPairs } from "./fixtures.js";

const load = (path, fields) => loadData(path, parseRecipe(fields), undefined, () => {});
const shown = (pairs) => pairs.map(({ source, target }) => `${source} > ${target}`);

test("a version 1 recipe opens, and its tables are read and filtered as it says", async () => {
  const [recipe, warnings] = [await loadRecipe(fixture("recipe-v1/recipe.yaml")), []];
  const { sets, valid } = await loadData(fixture("recipe-v1"), recipe, undefined, (text) => warnings.push(text));
  expect(sets.map(({ pairs, share }) => [pairs.length, ...share])).toEqual([
    [120, 3, 1],
    [4, 0, 1],
    [4, 0.5, 0.5],
  ]);
  expect(shown(sets[1].pairs).at(-1)).toBe("I need 2 more. > Give me 2 more.");
  expect(shown(sets[2].pairs).slice(1, 3)).toEqual([
    "We like the home. > We want the home.",
    "We love the home. > We like the home.",
  ]);
  expect(valid).toHaveLength(2);
  expect(warnings).toEqual(["columns.tsv: the recipe's filters leave 4 of 6 pairs."]);
});

test("no held-out sentence is trained on, on either side", async () => {
  const reversed = toyPairs.map(({ source, target }) => ({ source: target, target: source }));
  const { sets, valid } = await load(tableOf([...toyPairs, ...reversed]), { bothWays: true });
  const trained = new Set(sets[0].pairs.flatMap(Object.values));
  expect(valid.length).toBeGreaterThan(5);
  expect(valid.flatMap(Object.values).filter((text) => trained.has(text))).toEqual([]);
  expect(sets[0].pairs.length / 2 + valid.length).toBe(120);
});

test("minChange drops near copies", async () => {
  const pairs = [{ source: "We like the home.", target: "we like the home!" }, toyPairs[0]];
  expect((await load(tableOf(pairs), { minChange: 0.1 })).sets[0].pairs).toEqual([toyPairs[0]]);
});

test("a row of substitutes needs one marked span, and an empty substitute is not a deletion", async () => {
  const loadRow = (row) =>
    load(dirname(scratchFile("s.tsv", `sentence\tsubstitutes\n${row}\n`)), {
      data: [{ file: "s.tsv", kind: "substitutes" }],
    });
  expect(shown((await loadRow("We *like* it.\tlove;")).sets[0].pairs)).toEqual(["We like it. > We love it."]);
  await expectRefusal(loadRow("We like it.\tlove"), "malformed-row", /s\.tsv: "We like it\." must have exactly one/);
});

test("a recipe that lists files needs their folder", async () => {
  await expectRefusal(load(TOY, { data: [{ file: "pairs.tsv" }] }), "bad-recipe", /must be the folder/);
});

test("an empty recipe is the default one", async () => {
  expect(await loadRecipe(scratchFile("recipe.yaml", "# nothing\n"))).toEqual(parseRecipe({}));
});

test.each([
  ["learningrate: 0.1", /unrecognized key: "learningrate"/],
  ["batch: many", /batch: .*expected number/],
  ["dropout: 1", /dropout: /],
  ["mix: { gold: 0 }", /mix: at least one weight/],
  ["data: [{ file: a.tsv, share: 0 }]", /data: a share must be above 0/],
  ["data: [{ file: a.tsv, kind: words }]", /data\.0\.kind: /],
  ["version: 2\nmore: 1", /version 2.*upgrade/],
  ["steps: 3\nsteps: 4", /line 2/],
  ["- steps", /expected object/],
])("the recipe %j is refused", async (text, cause) => {
  await expectRefusal(loadRecipe(scratchFile("r.yaml", text)), "bad-recipe", new RegExp(`r\\.yaml: .*${cause.source}`));
});

// What releases promise to keep. A line may be added to a record (`npx vitest run -u test/surface`), but never taken out.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { z } from "zod";
import { adversarialSchema } from "../../src/augment/adversarial.ts";
import { augmentSchema } from "../../src/augment/augment.ts";
import { COMMANDS } from "../../src/cli/program.ts";
import { gridSchema } from "../../src/experiment/grid.ts";
import { Paraphraser } from "../../src/index.ts";
import { reportOptions } from "../../src/metrics/report.ts";
import { configSchema } from "../../src/models/model.ts";
import { alternativesSchema } from "../../src/paraphraser/alternatives.ts";
import { itemSchema, loadSchema, manySchema, paraphraseSchema } from "../../src/paraphraser/options.ts";
import { openApi } from "../../src/server/openapi.ts";
import { trainSchema } from "../../src/train/options.ts";
import { recipeSchema } from "../../src/train/recipe.ts";

const read = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), "utf8");
const expectRecord = (name, lines) =>
  expect(`${[...new Set(lines)].sort().join("\n")}\n`).toMatchFileSnapshot(`${name}.txt`);

/** A line for each field of a JSON Schema, however deep. */
function fieldsOf(path, schema) {
  const choices = schema.anyOf ?? schema.oneOf;
  if (choices) return choices.flatMap((choice) => fieldsOf(path, choice));
  if (schema.items) return fieldsOf(`${path}[]`, schema.items);
  if (schema.properties)
    return Object.entries(schema.properties).flatMap(([name, field]) =>
      fieldsOf(`${path}.${name}${schema.required?.includes(name) ? "" : "?"}`, field),
    );
  const values = "const" in schema ? [schema.const] : schema.enum;
  return (values?.map((value) => JSON.stringify(value)) ?? [schema.type ?? "other"]).map((kind) => `${path}: ${kind}`);
}

const fieldsIn = (schemas) =>
  Object.entries(schemas).flatMap(([name, schema]) =>
    fieldsOf(name, z.toJSONSchema(schema, { io: "input", unrepresentable: "any" })),
  );

test("the package's exports, types among them, and the class's methods", async () => {
  const names = Object.entries(JSON.parse(read("package.json")).exports).flatMap(([entry, { types }]) =>
    [...read(types).matchAll(/^export (?:(?:type )?\{(.+?)\}|(?:declare )?\w+ (\w+))/gms)]
      .flatMap(([, list, one]) => (list ?? one).split(","))
      .map((name) => `parakeep${entry.slice(1)} ${name.trim().replace(/^type /, "")}`),
  );
  const methods = Object.getOwnPropertyNames(Object.getPrototypeOf(Paraphraser.prototype));
  await expectRecord("exports", [...names, ...methods.map((name) => `Paraphraser#${name}`)]);
});

test("the library's options", () =>
  expectRecord(
    "options",
    fieldsIn({
      load: loadSchema,
      paraphrase: paraphraseSchema,
      paraphraseMany: manySchema,
      item: itemSchema,
      alternatives: alternativesSchema,
      augment: augmentSchema,
      adversarial: adversarialSchema,
      train: trainSchema,
      score: reportOptions,
    }),
  ));

test("the commands and their flags", () =>
  expectRecord(
    "flags",
    COMMANDS.map((make) => make()).flatMap((command) =>
      [command.usage(), ...command.options.map(({ flags }) => flags)].map((line) => `${command.name()} ${line}`),
    ),
  ));

test("the routes, with their requests and responses", () => {
  const { paths, components } = openApi();
  const routes = Object.entries(paths).flatMap(([path, methods]) =>
    Object.keys(methods).map((method) => `${method.toUpperCase()} ${path}`),
  );
  return expectRecord("routes", [...routes, ...Object.entries(components.schemas).flatMap((one) => fieldsOf(...one))]);
});

test("the fields of model folders, recipes and grids", () =>
  expectRecord("stored", fieldsIn({ config: configSchema, recipe: recipeSchema, grid: gridSchema })));

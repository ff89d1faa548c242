import { expect, test } from "vitest";
import { importModel } from "../../src/models/hugging-face.ts";
import { pruneVocabulary } from "../../src/models/prune.ts";
import { largestGap } from "../graph/arrays.js";
import { fixture, logitsOf } from "./fixtures.js";

const [SOURCE, TARGET] = ["People like their new home.", "They also know how to make it."];
const model = await importModel(fixture("t5-tiny-gated"));
const pruned = pruneVocabulary(model, [SOURCE, TARGET], 180);
const piecesOf = ({ tokenizer }) => tokenizer.file.model.vocab.map(([piece]) => piece);

test("the pieces that stay have the logits that they had", async () => {
  const pairFor = ({ tokenizer }) => ({
    sourceIds: tokenizer.encode(SOURCE).ids,
    targetIds: tokenizer.encode(TARGET).ids,
  });
  const [[before], [after]] = [await logitsOf(model, [pairFor(model)]), await logitsOf(pruned, [pairFor(pruned)])];
  const kept = new Set(piecesOf(pruned).map((piece) => piecesOf(model).indexOf(piece)));
  expect(kept.size).toBe(180);
  const expected = before.filter((_, i) => kept.has(i % model.tokenizer.size));
  expect(largestGap(after, expected)).toBeLessThan(1e-5);
});

test("other text is still spelt, in more pieces, and the sentinels stay", () => {
  const text = "Zoé would (probably) work because of you!";
  const { ids } = pruned.tokenizer.encode(text);
  expect(ids.map((id) => pruned.tokenizer.textOf(id)).join("")).toBe(` ${text}`);
  expect(ids.length).toBeGreaterThan(model.tokenizer.encode(text).ids.length);
  expect(pruned.tokenizer.sentinels).toHaveLength(10);
  for (const { id, content } of pruned.tokenizer.file.added_tokens) expect(piecesOf(pruned)[id]).toBe(content);
});

test("a size too small for the characters is refused", () => {
  expect(() => pruneVocabulary(model, [], 100)).toThrow("cannot be cut below 155 pieces");
});

import { type Action, goldActions } from "../actions/action.ts";
import { drawMarking, markedActions } from "../actions/mix.ts";
import { actionRows } from "../actions/pieces.ts";
import { markedPieces, pieceActions } from "../actions/wordpieces.ts";
import type { Pair } from "../formats/pairs.ts";
import { MAX_PIECES, type SourcePieces } from "../models/feeds.ts";
import type { AnyModel } from "../models/model.ts";
import { below, type Random, shuffled } from "../random.ts";
import { numbered, spansToShield } from "../text/sentinels.ts";
import { overlaps, type Span } from "../text/span.ts";
import type { Encoded, Shield, Tokenizer } from "../text/tokenizer.ts";
import { WordPiece } from "../text/wordpiece.ts";
import { findWords, type Word } from "../text/words.ts";
import type { TrainingPair } from "./data.ts";
import type { Recipe } from "./recipe.ts";

export interface Example {
  readonly source: SourcePieces;
  readonly target: readonly number[];
  /** What the decoder is told that it wrote, if that is not the target. */
  readonly shown?: readonly number[];
}

type Side = { readonly text: string; readonly words: readonly Word[]; readonly spans: Span[] };

function sideOf(text: string, tokenizer: Tokenizer): Side {
  const words = findWords(text);
  return { text, words, spans: spansToShield(text, words, tokenizer) };
}

/** Encodes both sides with the same sentinel for the same text. A reason comes back if that cannot be done. */
function encodePair(source: Side, target: Side, tokenizer: Tokenizer): [Encoded, Encoded] | "too long" | "unspellable" {
  const shields = numbered(source.spans);
  if (shields.length > tokenizer.sentinels.length) return "too long";
  const unused = [...shields];
  const targetShields: Shield[] = [];
  for (const span of numbered(target.spans)) {
    const text = target.text.slice(span.start, span.end);
    const index = unused.findIndex(({ start, end }) => source.text.slice(start, end) === text);
    if (index >= 0) targetShields.push({ ...span, slot: unused.splice(index, 1)[0]!.slot });
    else if (!tokenizer.spells(text)) return "unspellable";
  }
  const [from, to] = [tokenizer.encode(source.text, shields), tokenizer.encode(target.text, targetShields)];
  return Math.max(from.ids.length, to.ids.length) > MAX_PIECES ? "too long" : [from, to];
}

/** Why the model cannot learn from a pair, if it cannot. */
export function flawOf(
  { source, target }: Pair,
  tokenizer: AnyModel["tokenizer"],
): "too long" | "unspellable" | undefined {
  // The paper's preprocessing makes any text fit.
  if (tokenizer instanceof WordPiece) return undefined;
  const encoded = encodePair(sideOf(source, tokenizer), sideOf(target, tokenizer), tokenizer);
  return typeof encoded === "string" ? encoded : undefined;
}

/** Hides up to three words that each side has once. Names and numbers go first, as real sentinels are noun-like. */
function maskShared(source: Side, target: Side, random: Random): void {
  const only = ({ words, spans }: Side, text: string) => {
    const found = words.filter((word) => word.text === text);
    return found.length === 1 && !spans.some((span) => overlaps(span, found[0]!)) ? found[0] : undefined;
  };
  const isFact = ({ text, start }: Word) => /\d/.test(text) || (start > 0 && /^\p{Lu}./u.test(text));
  const shared = source.words.filter(
    (word) => (isFact(word) || word.text.length > 4) && only(source, word.text) && only(target, word.text),
  );
  const chosen = shuffled(shared, random).sort((a, b) => Number(isFact(b)) - Number(isFact(a)));
  for (const word of chosen.slice(0, 1 + below(3, random))) {
    source.spans.push(word);
    target.spans.push(only(target, word.text)!);
  }
}

/** Of the examples with sentinels, the share where one trails the sentence, as an emoji does. */
const TRAILING = 0.1;

function drawPaperExample(pair: Pair, tokenizer: WordPiece, mix: Recipe["mix"], random: Random): Example {
  const marking = drawMarking(mix, random);
  const source = tokenizer.read(pair.source).ids;
  const target = marking === "copy" ? source : tokenizer.read(pair.target).ids;
  const actions = markedActions(marking, pieceActions(source, target), random);
  return { source: markedPieces(tokenizer, source, actions), target: tokenizer.targetOf(target) };
}

/** One draw of a pair, whose `flawOf` is undefined: its marking and sentinels are chosen afresh each time. */
export function drawExample(
  pair: TrainingPair,
  tokenizer: AnyModel["tokenizer"],
  recipe: Pick<Recipe, "mix" | "sentinels">,
  random: Random,
): Example {
  if (tokenizer instanceof WordPiece) return drawPaperExample(pair, tokenizer, recipe.mix, random);
  const marking = pair.substitution ? "gold" : drawMarking(recipe.mix, random);
  const masked = random() < recipe.sentinels;
  const sidesWith = (tail: string): [Side, Side] => [
    sideOf(pair.source + tail, tokenizer),
    sideOf((marking === "copy" ? pair.source : pair.target) + tail, tokenizer),
  ];
  let [source, target] = sidesWith(masked && random() < TRAILING ? " ☺" : "");
  if (masked) maskShared(source, target, random);
  let encoded = encodePair(source, target, tokenizer);
  // Added sentinels can push a pair over the limit.
  if (typeof encoded === "string") {
    [source, target] = sidesWith("");
    encoded = encodePair(source, target, tokenizer);
  }
  if (typeof encoded === "string") throw new Error(`The pair that begins "${pair.source.slice(0, 50)}" is ${encoded}.`);

  const texts = ({ words }: Side) => words.map(({ text }) => text);
  const actions: Action[] = markedActions(marking, goldActions(texts(source), texts(target)), random);
  const [{ ids, spans }, to] = encoded;
  return { source: { ids, actions: actionRows(spans, source.words, actions) }, target: to.ids };
}

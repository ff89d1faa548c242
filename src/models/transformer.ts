// The paper's TFM and TFMEM: BERT as an encoder and as a decoder. Pre-norm, tied embeddings and the pointer are ours.
// D: a stack's width, H: heads, V: vocabulary; see network.ts for the other letters.
import { z } from "zod";
import {
  add,
  cast,
  expand,
  gather,
  gelu,
  log,
  matmul,
  mul,
  reshape,
  scalar,
  scale,
  scatter,
  sigmoid,
  softmax,
  sub,
  transpose,
} from "../graph/ops.ts";
import type { Ids, Tensor } from "../graph/tensor.ts";
import { injection, layersOf, type NewNetwork, size } from "./layers.ts";
import { cacheOf, type Dropout, outputLayer } from "./network.ts";

const stack = z
  .strictObject({ layers: size(96), width: size(16_384), heads: size(256), feedForwardWidth: size(65_536) })
  .refine(({ width, heads }) => width % heads === 0, "the width must be a multiple of the heads");
type Stack = z.infer<typeof stack>;

/** The configuration, but for the vocabulary's size. */
export const transformerDesign = z
  .strictObject({
    type: z.literal("transformer"),
    actions: injection,
    encoder: stack,
    decoder: stack,
    norm: z.enum(["post", "pre"]).default("post"),
    tiedEmbeddings: z.boolean().default(false),
    pointer: z.boolean().default(false),
  })
  .refine(
    ({ tiedEmbeddings, encoder, decoder }) => !tiedEmbeddings || encoder.width === decoder.width,
    "tied embeddings need an encoder and a decoder of one width",
  );
export const transformerConfig = transformerDesign.safeExtend({ vocabulary: size(1_000_000) });
export type TransformerConfig = z.infer<typeof transformerConfig>;

export const POSITIONS = 512;

type Layers = ReturnType<typeof layersOf>;

function stackOf(side: string, config: Stack, pre: boolean, { matrix, dense, norm }: Layers) {
  const { width: D, heads: H, feedForwardWidth: F } = config;

  function residual(name: string) {
    const normalize = norm(name, D);
    return (x: Tensor, dropout: Dropout, f: (h: Tensor) => Tensor) =>
      pre ? add(x, dropout(f(normalize(x)))) : normalize(add(x, dropout(f(x))));
  }

  function attention(name: string) {
    const heads = (part: string) => {
      const project = dense(`${name}.${part}`, D, D);
      return (x: Tensor) => reshape(project(x), [...x.shape.slice(0, 2), H, D / H]);
    };
    const [query, key, value, output] = [heads("query"), heads("key"), heads("value"), dense(`${name}.output`, D, D)];
    function attend(x: Tensor, keys: Tensor, values: Tensor, mask: Tensor, dropout: Dropout) {
      const scores = matmul(transpose(query(x), [1, 2, 0, 3]), transpose(keys, [1, 2, 3, 0])); // [B, H, T, K]
      const shares = softmax(add(scale(scores, (D / H) ** -0.5), mask));
      const mixed = matmul(dropout(shares), transpose(values, [1, 2, 0, 3])); // [B, H, T, D / H]
      return { y: output(reshape(transpose(mixed, [2, 0, 1, 3]), x.shape)), shares };
    }
    return { residual: residual(name), key, value, attend };
  }

  function feedForward(name: string) {
    const [up, down, around] = [dense(`${name}.up`, D, F), dense(`${name}.down`, F, D), residual(name)];
    return (x: Tensor, dropout: Dropout) => around(x, dropout, (h) => down(gelu(up(h))));
  }

  const [positions, normalize] = [matrix(`${side}.positions`, POSITIONS, D), norm(`${side}.embedding`, D)];
  const embed = (words: Tensor, at: Ids) => normalize(add(words, gather(positions, reshape(at, [...at.shape, 1]))));
  const layers = Array.from({ length: config.layers }, (_, i) => ({
    self: attention(`${side}.${i}.self`),
    feedForward: feedForward(`${side}.${i}.feedForward`),
  }));
  return { embed, layers, attention };
}

/** A copy pointer (See et al., 2017): p = g softmax(logits) + (1 - g) times the attention to each copy of the piece. */
function pointerOf(D: number, { dense }: Layers) {
  const [query, key, gate] = [dense("pointer.query", D, D), dense("pointer.key", D, D), dense("pointer.gate", D, 1)];
  function mix(logits: Tensor, h: Tensor, keys: Tensor, source: Tensor, mask: Tensor): Tensor {
    const scores = matmul(transpose(query(h), [1, 0, 2]), transpose(keys, [1, 2, 0])); // [B, T, S]
    const shares = transpose(softmax(add(scale(scores, D ** -0.5), reshape(mask, ["B", 1, "S"]))), [1, 0, 2]);
    const pieces = expand(cast(transpose(source, [1, 0]), "int32"), shares.shape); // [T, B, S]
    const g = sigmoid(gate(h));
    const copied = scatter(mul(sub(scalar(1), g), shares), pieces, -1, logits.shape); // [T, B, V]
    return log(add(add(mul(g, softmax(logits)), copied), scalar(1e-20)));
  }
  return { key, mix };
}

export function transformer(config: TransformerConfig): NewNetwork {
  const layers = layersOf(0.02);
  const { initial, matrix, vector, dense, norm, steering } = layers;
  const [V, E, D, pre] = [config.vocabulary, config.encoder.width, config.decoder.width, config.norm === "pre"];
  const same = (x: Tensor) => x;

  const sourceWords = matrix(config.tiedEmbeddings ? "words" : "encoder.words", V, E);
  const targetWords = config.tiedEmbeddings ? sourceWords : matrix("decoder.words", V, D);
  const steer = steering(config.actions, E);
  const encoder = stackOf("encoder", config.encoder, pre, layers);
  const encoderNorm = pre ? norm("encoder", E) : same;
  const bridge = E === D ? same : dense("bridge", E, D, E ** -0.5);
  const decoder = stackOf("decoder", config.decoder, pre, layers);
  const crosses = decoder.layers.map((_, i) => decoder.attention(`decoder.${i}.cross`));
  // BERT's head has a layer of its own before the last norm.
  const head = pre ? undefined : dense("decoder.head", D, D);
  const [decoderNorm, outputBias] = [norm("decoder", D), vector("output.bias", V)];
  const pointer = config.pointer ? pointerOf(D, layers) : undefined;

  return {
    initial,
    weights: [...initial.keys()],
    vocabularyWeights: [...new Set([sourceWords, targetWords])],
    sizedLike: new Map(),
    stateShapes: Array(2 * crosses.length).fill([config.decoder.heads, D / config.decoder.heads]),

    encode({ tokens, actions, positions, mask }, dropout) {
      let x = dropout(encoder.embed(steer(gather(sourceWords, tokens), actions), positions)); // [S, B, E]
      for (const { self, feedForward } of encoder.layers) {
        x = self.residual(x, dropout, (h) => self.attend(h, self.key(h), self.value(h), mask, dropout).y);
        x = feedForward(x, dropout);
      }
      const memory = bridge(encoderNorm(x)); // [S, B, D]
      const context = crosses.flatMap((cross) => [cross.key(memory), cross.value(memory)]);
      return pointer ? [...context, pointer.key(memory), cast(tokens, "float32")] : context;
    },

    decode(context, sourceMask, target, dropout) {
      const { present, withPast } = cacheOf(target);
      const attention: Tensor[] = [];
      let x = dropout(decoder.embed(gather(targetWords, target.tokens), target.positions)); // [T, B, D]
      for (const [i, { self, feedForward }] of decoder.layers.entries()) {
        x = self.residual(
          x,
          dropout,
          (h) => self.attend(h, withPast(self.key(h)), withPast(self.value(h)), target.mask, dropout).y,
        );
        x = crosses[i]!.residual(x, dropout, (h) => {
          const { y, shares } = crosses[i]!.attend(h, context[2 * i]!, context[2 * i + 1]!, sourceMask, dropout);
          attention.push(shares);
          return y;
        });
        x = feedForward(x, dropout);
      }
      const h = decoderNorm(head ? gelu(head(x)) : x);
      const logits = outputLayer(h, target, targetWords, outputBias);
      if (!pointer) return { logits, present, attention };
      const source = target.shortlist ? cast(target.shortlist.sourcePlaces, "float32") : context.at(-1)!;
      return { logits: pointer.mix(logits, h, context.at(-2)!, source, sourceMask), present, attention };
    },
  };
}

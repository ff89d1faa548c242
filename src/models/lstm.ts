// The paper's LSTM: a bidirectional encoder, and a decoder of one layer with the attention of Bahdanau et al. (2015).
// D: width, of which each direction has half. A state is h, then c. See network.ts for the other letters.
import { z } from "zod";
import {
  add,
  concat,
  exp,
  expand,
  gather,
  linear,
  matmul,
  mul,
  relu,
  reshape,
  rows,
  scan,
  shifted,
  sigmoid,
  slice,
  softmax,
  sub,
  tanh,
  transpose,
  zeros,
} from "../graph/ops.ts";
import type { Step, Tensor } from "../graph/tensor.ts";
import { injection, layersOf, type NewNetwork, size } from "./layers.ts";
import { outputLayer } from "./network.ts";

/** The configuration, but for the vocabulary's size. */
export const lstmDesign = z.strictObject({
  type: z.literal("lstm"),
  actions: injection,
  width: size(16_384).multipleOf(2),
  encoderLayers: size(96),
});
export const lstmConfig = lstmDesign.extend({ vocabulary: size(1_000_000) });
export type LstmConfig = z.infer<typeof lstmConfig>;

function parts(x: Tensor, count: number): Tensor[] {
  const width = Number(x.shape.at(-1)) / count;
  return Array.from({ length: count }, (_, i) => slice(x, -1, i * width, width));
}
const joined = (tensors: readonly Tensor[]) => tensors.reduce((a, b) => concat(a, b, -1));
const hidden = (state: Tensor) => parts(state, 2)[0]!;

/** The next state. `input` is W x + b, for the four gates. */
function cell(input: Tensor, state: Tensor, recurrent: Tensor): Tensor {
  const [h, c] = parts(state, 2);
  const [i, f, g, o] = parts(add(input, linear(h!, recurrent)), 4);
  const next = add(mul(sigmoid(f!), c!), mul(sigmoid(i!), tanh(g!)));
  return joined([mul(sigmoid(o!), tanh(next)), next]);
}

/** At padding, where `real` is 0, the state stays as it is. */
const encoderStep: Step = ([input, real], state, [recurrent]) =>
  add(state, mul(real!, sub(cell(input!, state, recurrent!), state)));

/** softmax over the source of vᵀ tanh(W state + keys), as [B, T, S]. */
function attentionOf(state: Tensor, [query, v, keys, mask]: readonly Tensor[]): Tensor {
  const [T, B] = state.shape;
  const energies = tanh(add(reshape(linear(state, query!), [T!, 1, B!, keys!.shape[2]!]), keys!)); // [T, S, B, D]
  const scores = reshape(linear(energies, v!), energies.shape.slice(0, 3));
  return softmax(add(transpose(scores, [2, 0, 1]), mask!));
}

/** The cell reads relu(W word + the attended values), where the values are W' memory. */
const decoderStep: Step = ([word], state, [values, inputs, bias, recurrent, ...attention]) => {
  const context = transpose(matmul(attentionOf(state, attention), values!), [1, 0, 2]); // [T, B, D]
  return cell(add(linear(relu(add(word!, context)), inputs!), bias!), state, recurrent!);
};

export function lstm(config: LstmConfig): NewNetwork {
  const { initial, matrix, vector, dense, steering } = layersOf(config.width ** -0.5);
  const { vocabulary: V, width: D, encoderLayers: L } = config;

  const [sourceWords, targetWords] = [matrix("encoder.words", V, D), matrix("decoder.words", V, D)];
  const steer = steering(config.actions, D);
  const encoder = Array.from({ length: L }, (_, i) =>
    ["forwards", "backwards"].map((direction) => ({
      input: dense(`encoder.${i}.${direction}.input`, D, 2 * D),
      recurrent: matrix(`encoder.${i}.${direction}.recurrent`, 2 * D, D / 2),
      backwards: direction === "backwards",
    })),
  );
  const bridges = [dense("bridge.h", L * D, D), dense("bridge.c", L * D, D)];
  const [query, v] = [matrix("attention.query", D, 2 * D), matrix("attention.v", 1, D)];
  const [key, value] = [dense("attention.key", D, D), matrix("attention.value", D, D)];
  const word = dense("decoder.word", D, D);
  const gates = [
    matrix("decoder.input", 4 * D, D),
    vector("decoder.input.bias", 4 * D),
    matrix("decoder.recurrent", 4 * D, D),
  ];
  const [output, outputBias] = [matrix("output", V, D), vector("output.bias", V)];

  return {
    initial,
    weights: [...initial.keys()],
    vocabularyWeights: [sourceWords, targetWords, output],
    sizedLike: new Map(),
    stateShapes: [[2 * D]],
    recurrent: true,

    encode({ tokens, actions, mask }, dropout) {
      const real = exp(transpose(reshape(mask, ["B", "S", 1]), [1, 0, 2])); // [S, B, 1]
      const start = zeros([1, "B", D]);
      const finals: Tensor[][] = [];
      let x = dropout(steer(gather(sourceWords, tokens), actions)); // [S, B, D]
      for (const layer of encoder) {
        const directions = layer.map(({ input, recurrent, backwards }) => {
          const states = scan({ step: encoderStep, xs: [input(x), real], start, shared: [recurrent], backwards });
          finals.push(parts(shifted(states, start, backwards).final, 2));
          return hidden(states);
        });
        x = joined(directions);
      }
      const memory = dropout(x);
      const first = joined(bridges.map((bridge, part) => bridge(joined(finals.map((state) => state[part]!)))));
      return [key(memory), linear(memory, value), expand(first, ["S", "B", 2 * D])];
    },

    decode([keys, values, first], sourceMask, target, dropout) {
      const attention = [query, v, keys!, reshape(sourceMask, ["B", 1, "S"])];
      const shared = [transpose(values!, [1, 0, 2]), ...gates, ...attention];
      const xs = [word(dropout(gather(targetWords, target.tokens)))]; // [T, B, D]
      const start = slice(first!, 0, 0, 1);
      const { past, parents } = target;
      const earlier = past && parents && gather(concat(rows(start), rows(past[0]!), 0), parents); // [T, B, 2D]
      const states = earlier
        ? decoderStep(xs, earlier, shared)
        : scan({ step: decoderStep, xs, start, shared, backwards: false });
      const shares = attentionOf(earlier ?? shifted(states, start, false).before, attention);
      return {
        logits: outputLayer(dropout(hidden(states)), target, output, outputBias),
        present: [states],
        attention: [reshape(shares, ["B", 1, "T", "S"])],
      };
    },
  };
}

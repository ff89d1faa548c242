// What the paper's Transformer and LSTM have in common.
import { z } from "zod";
import { ACTIONS } from "../actions/action.ts";
import { add, concat, gather, layerNorm, linear, weight } from "../graph/ops.ts";
import type { Ids, Tensor, Weight } from "../graph/tensor.ts";
import type { Network } from "./network.ts";

export const size = (most: number) => z.int().min(1).max(most);

/** How the action embedding joins the word embedding, if there is one. */
export const injection = z.enum(["add", "concatenate", "none"]).default("add");

/** The normal distribution that a weight is first drawn from. */
export type Initial = { readonly mean: number; readonly deviation: number };

/** A network that is trained from nothing. */
export type NewNetwork = Network & { readonly initial: ReadonlyMap<Weight, Initial> };

/** Declares weights, and gives the layers that use them. Matrices start with the given standard deviation. */
export function layersOf(deviation: number) {
  const initial = new Map<Weight, Initial>();
  function declare(name: string, shape: number[], start: Initial): Weight {
    const declared = weight(name, shape);
    initial.set(declared, start);
    return declared;
  }
  const matrix = (name: string, ...shape: [number, number]) => declare(name, shape, { mean: 0, deviation });
  const vector = (name: string, length: number, mean = 0) => declare(name, [length], { mean, deviation: 0 });

  function dense(name: string, inputs: number, outputs: number, spread = deviation) {
    const factors = declare(name, [outputs, inputs], { mean: 0, deviation: spread });
    const bias = vector(`${name}.bias`, outputs);
    return (x: Tensor) => add(linear(x, factors), bias);
  }

  function norm(name: string, width: number) {
    const [gain, bias] = [vector(`${name}.norm`, width, 1), vector(`${name}.norm.bias`, width)];
    return (x: Tensor) => layerNorm(x, gain, bias, 1e-12);
  }

  function steering(kind: z.infer<typeof injection>, width: number): (words: Tensor, actions: Ids) => Tensor {
    if (kind === "none") return (words) => words;
    const table = matrix("actions", ACTIONS.length, width);
    if (kind === "add") return (words, actions) => add(words, gather(table, actions));
    // It starts by keeping the embeddings' size, or the positions that are added next would drown them.
    const project = dense("actions.projection", 2 * width, width, (2 * width) ** -0.5);
    return (words, actions) => project(concat(words, gather(table, actions), -1));
  }

  return { initial, matrix, vector, dense, norm, steering };
}

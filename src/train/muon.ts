// Muon (Jordan et al., 2024): a matrix moves along its momentum, with every singular value brought near 1.
import { add, input, matmul, scale, transpose } from "../graph/ops.ts";
import type { Tensor } from "../graph/tensor.ts";
import { compile, type RuntimeOptions } from "../runtime/program.ts";
import { type Parameter, sumOfSquares } from "./adamw.ts";

const MOMENTUM = 0.95;
const [A, B, C] = [3.4445, -4.775, 2.0315];

/** Five Newton-Schulz steps, for a matrix of norm 1. The square matrix in each is taken on the shorter side. */
function orthogonalised(matrix: Tensor, tall: boolean): Tensor {
  let x = matrix;
  for (let i = 0; i < 5; i++) {
    const flipped = transpose(x, [1, 0]);
    const gram = tall ? matmul(flipped, x) : matmul(x, flipped);
    const polynomial = add(scale(gram, B), scale(matmul(gram, gram), C));
    x = add(scale(x, A), tall ? matmul(x, polynomial) : matmul(polynomial, x));
  }
  return x;
}

interface Settings {
  readonly rate: number;
  readonly weightDecay: number;
  /** Multiplies the gradient. */
  readonly clipping: number;
}

export async function compileMuon(runtime: RuntimeOptions) {
  const programFor = (tall: boolean) =>
    compile({ direction: orthogonalised(input("matrix", "float32", ["R", "C"]), tall) }, new Map(), runtime);
  const [wide, tall] = [await programFor(false), await programFor(true)];

  return {
    /** One step, in place, with `mean` as the momentum. The gradient is overwritten. */
    async update({ values, mean }: Parameter, gradient: Float32Array, R: number, settings: Settings): Promise<void> {
      const { rate, weightDecay, clipping } = settings;
      for (let i = 0; i < values.length; i++) {
        const g = gradient[i]! * clipping;
        mean[i] = MOMENTUM * mean[i]! + g;
        gradient[i] = g + MOMENTUM * mean[i]!;
      }
      const toUnit = 1 / (Math.sqrt(sumOfSquares(gradient)) + 1e-12);
      for (let i = 0; i < values.length; i++) gradient[i]! *= toUnit;
      const C = values.length / R;
      const { direction } = await (R > C ? tall : wide).run({ matrix: gradient }, { R, C });
      const [shrink, stride] = [1 - rate * weightDecay, rate * Math.sqrt(Math.max(1, R / C))];
      for (let i = 0; i < values.length; i++) values[i] = values[i]! * shrink - stride * direction[i]!;
    },

    async release(): Promise<void> {
      await Promise.all([wide.release(), tall.release()]);
    },
  };
}

const [BETA1, EPSILON] = [0.9, 1e-9];

/** A trained weight with its optimiser state. */
export interface Parameter {
  readonly values: Float32Array;
  readonly mean: Float32Array;
  readonly variance: Float32Array;
  /** Multiplies the learning rate. */
  readonly pace: number;
  readonly decays: boolean;
}

export function sumOfSquares(values: Float32Array): number {
  let total = 0;
  for (let i = 0; i < values.length; i++) total += values[i]! * values[i]!;
  return total;
}

export const normOf = (gradients: readonly Float32Array[]): number =>
  Math.sqrt(gradients.reduce((total, gradient) => total + sumOfSquares(gradient), 0));

/** The learning rate's factor at a step, from 0: a linear rise, then a linear fall towards 0. */
export function scheduleAt(step: number, warmup: number, steps: number): number {
  const rise = Math.min(warmup, Math.floor(steps / 2));
  return step < rise ? (step + 1) / rise : (steps - step) / (steps - rise);
}

function update(
  { values, mean, variance }: Parameter,
  gradient: Float32Array,
  clipping: number,
  rate: number,
  shrink: number,
  beta2: number,
): void {
  for (let i = 0; i < values.length; i++) {
    const g = gradient[i]! * clipping;
    const m = BETA1 * mean[i]! + (1 - BETA1) * g;
    const v = beta2 * variance[i]! + (1 - beta2) * g * g;
    mean[i] = m;
    variance[i] = v;
    values[i] = values[i]! * shrink - (rate * m) / (Math.sqrt(v) + EPSILON);
  }
}

interface Settings {
  /** From 0. */
  readonly step: number;
  readonly rate: number;
  readonly weightDecay: number;
  readonly clip: number;
  readonly beta2?: number | undefined;
  /** The norm to clip by, if the gradients are only a part of the whole. */
  readonly norm?: number;
}

/** One AdamW step, in place. Returns the gradient's norm before clipping; if that is not finite, nothing changes. */
export function adamw(
  parameters: readonly Parameter[],
  gradients: readonly Float32Array[],
  settings: Settings,
): number {
  const { step, rate, weightDecay, clip, beta2 = 0.99, norm = normOf(gradients) } = settings;
  if (!Number.isFinite(norm)) return norm;
  const correction = Math.sqrt(1 - beta2 ** (step + 1)) / (1 - BETA1 ** (step + 1));
  for (const [i, parameter] of parameters.entries()) {
    const shrink = parameter.decays ? 1 - rate * weightDecay : 1;
    update(parameter, gradients[i]!, Math.min(1, clip / norm), rate * parameter.pace * correction, shrink, beta2);
  }
  return norm;
}

import { randomAt } from "../random.ts";

export type Interval = { readonly low: number; readonly high: number };

export function mean(values: Float64Array): number {
  let sum = 0;
  for (const value of values) sum += value;
  return sum / values.length;
}

/** A 95% percentile-bootstrap interval for the mean of each column. All columns see the same resampled rows. */
export function bootstrap(columns: readonly Float64Array[], resamples: number, seed: number): Interval[] {
  const rows = columns[0]?.length ?? 0;
  const random = randomAt(seed);
  const draws = new Float64Array(rows);
  const means = columns.map(() => new Float64Array(resamples));
  for (let resample = 0; resample < resamples; resample++) {
    draws.fill(0);
    for (let i = 0; i < rows; i++) draws[Math.floor(random() * rows)]!++;
    for (const [c, column] of columns.entries()) means[c]![resample] = dot(draws, column) / rows;
  }
  return means.map((values) => {
    values.sort();
    const tail = Math.floor(resamples * 0.025);
    return { low: values[tail]!, high: values[resamples - 1 - tail]! };
  });
}

function dot(a: Float64Array, b: Float64Array): number {
  let sum = 0;
  for (let i = 0; i < a.length; i++) sum += a[i]! * b[i]!;
  return sum;
}

/** Uniform numbers in [0, 1). */
export type Random = () => number;

// The finaliser of MurmurHash3: each input bit affects every output bit.
function mix(value: number): number {
  let bits = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return (bits ^ (bits >>> 16)) >>> 0;
}

/** Published intervals and resumed runs depend on this stream, so it must never change. */
export function randomAt(start: number): Random {
  let state = start | 0;
  return () => {
    state = (state + 0x9e3779b9) | 0;
    return mix(state) / 2 ** 32;
  };
}

/**
 * A stream that depends on its keys alone, such as `(seed, "dropout", step)`.
 * Nothing then has to be saved for a resumed run to draw what an unbroken one does.
 */
export function randomFrom(...keys: readonly (number | string)[]): Random {
  let state = 0;
  for (const character of keys.join(" ")) state = mix(state + character.codePointAt(0)!);
  return randomAt(state);
}

export const below = (limit: number, random: Random): number => Math.floor(random() * limit);

export function shuffled<T>(items: Iterable<T>, random: Random): T[] {
  const result = [...items];
  for (let i = result.length - 1; i > 0; i--) {
    const j = below(i + 1, random);
    [result[i], result[j]] = [result[j]!, result[i]!];
  }
  return result;
}

/** An array of [positions, sentences, ...] that grows by positions and loses sentences. */
export class Cache {
  #data: Float32Array;
  #length: number;

  constructor(data: Float32Array = new Float32Array(0)) {
    this.#data = data;
    this.#length = data.length;
  }

  get values(): Float32Array {
    return this.#data.subarray(0, this.#length);
  }

  append(positions: Float32Array): void {
    if (this.#length + positions.length > this.#data.length) {
      const grown = new Float32Array(2 * this.#length + 8 * positions.length);
      grown.set(this.values);
      this.#data = grown;
    }
    this.#data.set(positions, this.#length);
    this.#length += positions.length;
  }

  /** Leaves only the `kept` sentences, in rising order, of the `count` that it holds at each of its `positions`. */
  keep(kept: readonly number[], count: number, positions: number): void {
    const size = this.#length / (positions * count);
    this.#length = 0;
    for (let position = 0; position < positions; position++) {
      for (const sentence of kept) {
        const from = (position * count + sentence) * size;
        this.#data.copyWithin(this.#length, from, from + size);
        this.#length += size;
      }
    }
  }
}

/** The replies that another process or worker still owes, each under the number of its order. */
export class Awaited<Value> {
  readonly #waiting = new Map<number, { resolve(value: Value): void; reject(error: unknown): void }>();

  get size(): number {
    return this.#waiting.size;
  }

  expect(id: number): Promise<Value> {
    return new Promise((resolve, reject) => this.#waiting.set(id, { resolve, reject }));
  }

  resolve(id: number, value: Value): void {
    this.#waiting.get(id)?.resolve(value);
    this.#waiting.delete(id);
  }

  reject(id: number, error: unknown): void {
    this.#waiting.get(id)?.reject(error);
    this.#waiting.delete(id);
  }

  rejectAll(error: Error): void {
    for (const id of this.#waiting.keys()) this.reject(id, error);
  }
}

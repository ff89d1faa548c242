/**
 * Maps items with up to `window` of them under way, so that their work can be batched, and yields the results in
 * order. A result is never held back for an item that is slow to arrive, and a failure comes after the results before it.
 * `signal` ends the wait for such an item.
 */
export async function* inOrder<In, Out>(
  items: Iterable<In> | AsyncIterable<In>,
  window: number,
  map: (item: In, index: number) => Promise<Out>,
  signal?: AbortSignal,
): AsyncGenerator<Out, void, undefined> {
  const pending: Promise<Out>[] = [];
  let [reading, wanted] = [true, true];
  // Only one side waits at a time: the reader for room, or the consumer for an item.
  let wake = () => {};
  const woken = () =>
    new Promise<void>((resolve) => {
      wake = resolve;
    });
  const push = (result: Promise<Out>) => {
    // Its failure is thrown in its turn.
    result.catch(() => {});
    pending.push(result);
    wake();
  };

  async function read(): Promise<void> {
    let index = 0;
    for await (const item of items) {
      if (wanted) push(map(item, index++));
      while (wanted && pending.length >= window) await woken();
      if (!wanted) break;
    }
  }
  read()
    .catch((error: unknown) => push(Promise.reject(error)))
    .finally(() => {
      reading = false;
      wake();
    });

  const onAbort = () => wake();
  signal?.addEventListener("abort", onAbort);
  try {
    while (reading || pending.length > 0) {
      if (pending.length === 0) {
        signal?.throwIfAborted();
        await woken();
      } else {
        const result = await pending[0]!;
        pending.shift();
        wake();
        yield result;
      }
    }
  } finally {
    signal?.removeEventListener("abort", onAbort);
    wanted = false;
    wake();
  }
}

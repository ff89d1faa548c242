/** Enough for the words of a large corpus. Past it, all are forgotten, which bounds the memory. */
const MOST_WORDS = 50_000;

/** The same function, worked out once for each word. */
export function remembered<T extends object | string>(compute: (word: string) => T): (word: string) => T {
  const known = new Map<string, T>();
  return (word) => {
    let result = known.get(word);
    if (result === undefined) {
      if (known.size >= MOST_WORDS) known.clear();
      result = compute(word);
      known.set(word, result);
    }
    return result;
  };
}

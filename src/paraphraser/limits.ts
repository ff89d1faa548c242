import { InputError } from "../errors.ts";

/** A text is held with its words and candidates. Ten million characters is three times "War and Peace". */
export const LIMITS = { n: 50, beam: 100, threads: 256, workers: 64, characters: 10_000_000 } as const;

export function refuseLongText(text: string): void {
  if (text.length <= LIMITS.characters) return;
  const [size, limit] = [text.length, LIMITS.characters].map((count) => count.toLocaleString("en"));
  throw new InputError("text-too-long", `The text has ${size} characters; the limit is ${limit}. Split it into parts.`);
}

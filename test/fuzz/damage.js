import fc from "fast-check";
import { expect } from "vitest";

/** `FUZZ_RUNS=5000 FUZZ_SEED=2 npx vitest run test/fuzz` searches further. */
export const RUNS = { numRuns: Number(process.env.FUZZ_RUNS ?? 60), seed: Number(process.env.FUZZ_SEED ?? 1) };

const share = fc.double({ min: 0, max: 1, maxExcluded: true, noNaN: true });
const SYNTAX = [
  '"',
  "\n",
  "\r",
  "\t",
  ",",
  ";",
  "{",
  "]",
  ":",
  "- ",
  "\0",
  "\ufeff",
  "null",
  "-1",
  "1e99",
  "99999999999",
];
const filler = fc.oneof(fc.constantFrom(...SYNTAX).map(Buffer.from), fc.uint8Array({ maxLength: 8 }));

/** Cuts, inserts or overwrites bytes. Half of the edits fall near the start, where the headers are. */
export const byteDamage = fc
  .array(fc.tuple(share, fc.constantFrom(2000, Infinity), fc.constantFrom(0, 1, 8, Infinity), filler), {
    minLength: 1,
    maxLength: 3,
  })
  .map((edits) => (whole) => {
    let bytes = whole;
    for (const [place, reach, removed, added] of edits) {
      const at = Math.floor(place * Math.min(reach, bytes.length));
      bytes = Buffer.concat([bytes.subarray(0, at), added, bytes.subarray(at + removed)]);
    }
    return bytes;
  });

function replaced(json, [place, ...deeper], value) {
  const keys = typeof json === "object" && json !== null ? Object.keys(json) : [];
  if (place === undefined || keys.length === 0) return value;
  const key = keys[Math.floor(place * keys.length)];
  return Object.assign(json, { [key]: replaced(json[key], deeper, value) });
}

/** Leaves the file as JSON, with one value missing or wrong. */
export const jsonDamage = fc
  .tuple(
    fc.array(share, { minLength: 1, maxLength: 4 }),
    fc.constantFrom(undefined, null, -1, 0, 0.5, 2 ** 31, 1e15, "", "x", [], [[]], {}, true),
  )
  .map(
    ([path, value]) =>
      (bytes) =>
        JSON.stringify(replaced(JSON.parse(bytes), path, value)),
  );

const INTERNAL =
  /Cannot read prop|is not a function|is not iterable|Cannot destructure|Invalid (typed )?array|allocation/i;

/** The reader either succeeds, or refuses in words that are meant for the user. */
export async function expectClearOutcome(read) {
  try {
    await read();
  } catch (error) {
    if (error.name !== "InputError") throw error;
    expect(error.message).not.toMatch(INTERNAL);
  }
}

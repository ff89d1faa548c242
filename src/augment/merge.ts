import { createHash } from "node:crypto";
import { InputError } from "../errors.ts";
import { isFileOutput, refuseOverwrite, writeFileAtomic } from "../formats/atomic.ts";
import { canEncode, type Encoding, encode, UTF8 } from "../formats/encode.ts";
import { type Dataset, openDataset } from "./dataset.ts";
import type { Variant } from "./example.ts";
import { Seen } from "./seen.ts";
import { differenceOf, type Header, readHeader, readShard } from "./shard.ts";

/** A file that has been read through once, so that any fault in it is found before the work starts. */
export type Survey = { path: string; dataset: Dataset; encoding: Encoding; seen: Seen; examples: number; hash: string };
export type Tally = { examples: number; added: number; without: number };

export async function survey(path: string, column: string | undefined): Promise<Survey> {
  const dataset = await openDataset(path, column);
  const found = { path, dataset, encoding: UTF8, seen: new Seen(), examples: 0 };
  const hash = createHash("sha256");
  for await (const { example } of dataset((encoding) => Object.assign(found, { encoding }))) {
    if (!example) continue;
    found.examples++;
    found.seen.add(example.text);
    hash.update(JSON.stringify([example.text, example.entities ?? []]));
  }
  return { ...found, hash: hash.digest("hex") };
}

/** Writes the file with each example's new ones after it. Every way to run a job ends here, so all give one result. */
export async function writeAugmented(
  { path, dataset, encoding, seen, examples }: Survey,
  all: AsyncIterable<Variant[]>,
  { n, output }: { n: number; output: string },
): Promise<Tally> {
  const tally = { examples, added: 0, without: 0 };
  async function* pieces(): AsyncIterable<string> {
    const next = all[Symbol.asyncIterator]();
    const changed = () => new InputError("input-changed", `${path} changed while it was being read.`);
    try {
      for await (const { typed, another } of dataset()) {
        yield typed;
        if (!another) continue;
        const variants = await next.next();
        if (variants.done) throw changed();
        const safe = variants.value.flatMap((variant) => {
          const written = another(variant);
          return written !== undefined && canEncode(written, encoding) ? { text: variant.text, written } : [];
        });
        const taken = seen.take(safe, n);
        tally.added += taken.length;
        tally.without += Number(taken.length === 0);
        for (const { written } of taken) yield written;
      }
      if (!(await next.next()).done) throw changed();
    } finally {
      await next.return?.();
    }
  }
  await writeFileAtomic(output, (await isFileOutput(output)) ? encode(pieces(), encoding) : pieces());
  return tally;
}

/** Each shard of one job, once, in order. */
async function orderShards(paths: readonly string[]): Promise<{ path: string; header: Header }[]> {
  const found = new Map<number, { path: string; header: Header }>();
  const job = await readHeader(paths[0]!);
  for (const path of paths) {
    const header = await readHeader(path);
    const [difference, twin] = [differenceOf(header, job), found.get(header.shard)];
    if (difference) throw new InputError("bad-shard", `${path} was made with another ${difference} than ${paths[0]}.`);
    if (twin) throw new InputError("bad-shard", `${twin.path} and ${path} are both shard ${header.shard}.`);
    found.set(header.shard, { path, header });
  }
  const numbers = Array.from({ length: job.shards }, (_, i) => i + 1);
  const missing = numbers.filter((shard) => !found.has(shard));
  if (missing.length === 0) return numbers.map((shard) => found.get(shard)!);
  const list = missing.slice(0, 20).join(", ") + (missing.length > 20 ? ` and ${missing.length - 20} more` : "");
  throw new InputError("bad-shard", `Of the ${job.shards} shards, these are missing: ${list}.`);
}

export async function mergeShards(input: string, paths: readonly string[], output: string): Promise<Tally> {
  await refuseOverwrite(output, [input, ...paths]);
  if (await readHeader(input).catch(() => undefined)) {
    throw new InputError("bad-usage", `${input} is a shard. Give the file of examples first, and then its shards.`);
  }
  const shards = await orderShards(paths);
  const { column, n, input: hash } = shards[0]!.header;
  const file = await survey(input, column);
  if (file.hash !== hash) throw new InputError("bad-shard", `The shards were not made from the examples in ${input}.`);
  async function* all(): AsyncIterable<Variant[]> {
    for (const { path, header } of shards) yield* readShard(path, header);
  }
  return writeAugmented(file, all(), { n, output });
}

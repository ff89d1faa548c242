import { createReadStream } from "node:fs";
import { open, stat, truncate } from "node:fs/promises";
import { createInterface } from "node:readline";
import { z } from "zod";
import { InputError, reading } from "../errors.ts";
import { writeFileAtomic } from "../formats/atomic.ts";
import { readLines } from "../formats/decode.ts";
import { parseWith, refuseNewer } from "../schema.ts";
import { spanSchema, type Variant } from "./example.ts";

// A shard is JSON Lines in ASCII: a header, then a line for each of its examples, in order, with duplicates still in.
// The saved progress of a job is a shard that lacks its last lines.

export const STAMP = { format: "parakeep-shard", version: 1 } as const;

const headerSchema = z.object({
  format: z.literal(STAMP.format),
  version: z.literal(STAMP.version),
  /** SHA-256 of the examples' texts and slots. */
  input: z.string(),
  /** SHA-256 of the model's files. */
  model: z.string(),
  column: z.string().optional(),
  n: z.int().min(1),
  /** In the whole job. */
  examples: z.int().min(1),
  shard: z.int().min(1),
  shards: z.int().min(1),
});
export type Header = z.infer<typeof headerSchema>;

const lineSchema = z.object({
  example: z.int(),
  variants: z.array(z.object({ text: z.string(), spans: z.array(spanSchema) })),
});

const lineOf = (value: object): string =>
  `${JSON.stringify(value).replace(/[^ -~]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`)}\n`;

/** The examples of a shard are those from `first` up to `end`, counting from 0. */
export const rangeOf = ({ examples, shard, shards }: Header) => ({
  first: Math.floor(((shard - 1) * examples) / shards),
  end: Math.floor((shard * examples) / shards),
});

/** What sets two jobs apart, if anything does. */
export function differenceOf(a: Header, b: Header): string | undefined {
  const causes = { column: "--column", input: "set of examples", model: "model", n: "-n", shards: "number of shards" };
  return Object.entries(causes).find(([key]) => a[key as keyof Header] !== b[key as keyof Header])?.[1];
}

export async function readHeader(path: string): Promise<Header> {
  for await (const line of readLines(path)) {
    if (!line.includes(STAMP.format)) break;
    return reading("bad-shard", `Cannot use ${path}`, () => {
      const json: unknown = JSON.parse(line);
      refuseNewer(json, STAMP.version);
      return parseWith(headerSchema, json);
    });
  }
  throw new InputError("bad-shard", `${path} is not a shard that parakeep augment wrote.`);
}

/** The lines up to the first that is cut short or damaged, each with the offset at which it ends. */
async function* soundLines(path: string, header: Header): AsyncIterable<{ variants: Variant[]; offset: number }> {
  const input = createReadStream(path, "latin1");
  const { size } = await stat(path);
  let [example, offset] = [rangeOf(header).first, 0];
  const parse = (line: string) => {
    try {
      return lineSchema.parse(JSON.parse(line));
    } catch {
      return undefined;
    }
  };
  try {
    for await (const line of createInterface({ input, crlfDelay: Number.POSITIVE_INFINITY })) {
      const isHeader = offset === 0;
      offset += line.length + 1;
      if (isHeader) continue;
      const parsed = parse(line);
      if (offset > size || parsed?.example !== example++) return;
      yield { variants: parsed.variants, offset };
    }
  } finally {
    input.destroy();
  }
}

/** The variants of each example of a finished shard. */
export async function* readShard(path: string, header: Header): AsyncIterable<Variant[]> {
  const { first, end } = rangeOf(header);
  let count = 0;
  for await (const { variants } of soundLines(path, header)) if (count++ < end - first) yield variants;
  if (count === end - first) return;
  throw new InputError("bad-shard", `${path}, line ${count + 2}: the shard is unfinished or damaged. Run it again.`);
}

/** Starts a shard, or cuts one back to its last sound line. Returns the number of examples that are done. */
export async function resumeShard(path: string, header: Header): Promise<number> {
  if (await stat(path).catch(() => undefined)) {
    const saved = await readHeader(path);
    const difference = differenceOf(saved, header) ?? (saved.shard === header.shard ? undefined : "--shard");
    if (difference) {
      const remedy = "Run that job again to finish it, or delete the file";
      throw new InputError("other-job", `${path} is the progress of a job with another ${difference}. ${remedy}.`);
    }
    let [done, length] = [0, 0];
    for await (const { offset } of soundLines(path, header)) [done, length] = [done + 1, offset];
    if (done > 0) return truncate(path, length).then(() => done);
  }
  await writeFileAtomic(path, lineOf(header));
  return 0;
}

/** Saves each example's variants as they come. `first` is the number of the first. */
export async function appendToShard(path: string, first: number, all: AsyncIterable<Variant[]>): Promise<void> {
  const file = await open(path, "a");
  try {
    let example = first;
    for await (const variants of all) await file.appendFile(lineOf({ example: example++, variants }));
  } finally {
    await file.close();
  }
}

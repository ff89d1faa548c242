// What `parakeep prepare` does.
import { existsSync } from "node:fs";
import { mkdir } from "node:fs/promises";
import { dirname, join } from "node:path";
import { InputError, messageOf, type Warn } from "../errors.ts";
import { writeFileAtomic } from "../formats/atomic.ts";
import { type Pair, readPairs } from "../formats/pairs.ts";
import { BERT, bertTokenizer } from "../models/bert.ts";
import { randomFrom } from "../random.ts";
import type { WordPiece } from "../text/wordpiece.ts";
import { quora1, quora2, type Splits, TWITTER, twitter } from "./splits.ts";
import { type Statistics, statisticsOf } from "./statistics.ts";
import { readLabelled, sampleAutomatic } from "./twitter.ts";

export interface PrepareOptions {
  readonly out: string;
  readonly quora?: string;
  readonly twitterAuto?: string;
  readonly twitterLabelled?: readonly string[];
  readonly bert?: string;
  readonly seed: number;
}

/** The tables have no quoting, so a text can hold no tab or line break. */
const tidy = (pairs: readonly Pair[]): Pair[] =>
  pairs.map(({ source, target }) => ({
    source: source.replace(/\s+/g, " ").trim(),
    target: target.replace(/\s+/g, " ").trim(),
  }));

async function splitsOf(options: PrepareOptions, warn: Warn): Promise<Map<string, Splits>> {
  const { quora, twitterAuto, twitterLabelled, seed } = options;
  if (!twitterAuto !== !twitterLabelled)
    throw new InputError("bad-option", "Twitter needs both --twitter-auto and --twitter-labelled.");
  if (!quora && !twitterAuto)
    throw new InputError("bad-option", "Give --quora, or --twitter-auto with --twitter-labelled, or all three.");
  const all = new Map<string, Splits>();
  if (quora) {
    const pairs = tidy(await readPairs(quora, { onWarning: warn }));
    all.set("quora1", quora1(pairs, randomFrom(seed, "quora1"), warn));
    all.set("quora2", quora2(pairs, all.get("quora1")!, randomFrom(seed, "quora2"), warn));
  }
  if (twitterAuto && twitterLabelled) {
    const random = randomFrom(seed, "twitter");
    const labelled = (await Promise.all(twitterLabelled.map(readLabelled))).flat();
    const automatic = await sampleAutomatic(twitterAuto, TWITTER.train, random, warn);
    all.set("twitter", twitter(tidy(automatic), tidy(labelled), random, warn));
  }
  return all;
}

/** Without the training pairs that share a sentence with a held-out pair. */
function cleaned(splits: Splits, tokenizer: WordPiece): Splits {
  const sides = ({ source, target }: Pair) => [source, target].map((text) => tokenizer.read(text).scored);
  const held = new Set([...splits.valid, ...splits.test].flatMap(sides));
  return { ...splits, train: splits.train.filter((pair) => !sides(pair).some((text) => held.has(text))) };
}

export async function prepare(options: PrepareOptions, warn: Warn): Promise<Statistics[]> {
  const all = await splitsOf(options, warn);
  const tokenizer = await bertTokenizer(options.bert ?? BERT, warn);
  const files = new Map<string, readonly Pair[]>();
  for (const [data, splits] of all)
    for (const [name, pairs] of Object.entries(splits)) files.set(join(options.out, data, `${name}.tsv`), pairs);
  if (all.has("twitter")) {
    all.set("twitter-clean", cleaned(all.get("twitter")!, tokenizer));
    files.set(join(options.out, "twitter", "train-clean.tsv"), all.get("twitter-clean")!.train);
  }
  const taken = [...files.keys()].find((path) => existsSync(path));
  if (taken) throw new InputError("out-exists", `${taken} exists, and results may rest on it. Choose another folder.`);
  for (const [path, pairs] of files) {
    await mkdir(dirname(path), { recursive: true }).catch((cause: unknown) => {
      throw new InputError("cannot-write", `Cannot make the folder ${dirname(path)}: ${messageOf(cause)}.`, { cause });
    });
    await writeFileAtomic(
      path,
      `source\ttarget\n${pairs.map(({ source, target }) => `${source}\t${target}\n`).join("")}`,
    );
  }
  return [...all].map(([data, splits]) => statisticsOf(data, splits, tokenizer));
}

// Each decoding method, for a batch of sources of one padded length.
import type { Action } from "../actions/action.ts";
import { bleu, ibleu } from "../metrics/bleu.ts";
import type { Decoder } from "../models/decoder.ts";
import type { Random } from "../random.ts";
import { beamSearch, type Finished, type Guide } from "../search/beam.ts";
import { consensus } from "../search/consensus.ts";
import type { Method } from "../search/method-names.ts";
import type { DecodingSettings } from "../search/methods.ts";
import { sample } from "../search/sampling.ts";
import { wordTokenize } from "../text/treebank.ts";
import type { Prompt } from "./task.ts";

export type Job = { readonly prompt: Prompt; readonly actions: readonly Action[]; readonly random: Random };
type Pieces = readonly number[];
type Found = Pick<Finished, "pieces" | "logProb">;
type Weighed = { readonly pieces: Pieces; readonly weight: number };

/** Samples are drawn from this many of the likeliest pieces. */
const TOP_PIECES = 40;

/** A beam's weight as a reference is its probability to this power. Unflattened, short ones would decide. */
const FLATTENING = 0.5;

/** The action search keeps what at least these shares of the samples keep, and changes the rest. */
const KEPT_BY = [0.4, 0.6, 0.8];
const ACTION_BEAM = 4;

const sourcesOf = (jobs: readonly Job[]) => jobs.map(({ prompt, actions }) => prompt.marked(actions));

/** Refuses one output alone. The end is always scored, so that a hypothesis at the length limit can stop. */
function guideAgainst(refused: Pieces, end: number): Guide {
  const free: Guide = { wanted: [end], bank: 0, penalty: 0, next: () => free };
  const after = (done: number): Guide => ({
    ...free,
    next: (piece) => (piece !== refused[done] ? free : piece === end ? undefined : after(done + 1)),
  });
  return after(0);
}

async function beams(decoder: Decoder, jobs: readonly Job[], width: number, count: number, copies: boolean) {
  const end = jobs[0]!.prompt.copy.at(-1)!;
  const searches = jobs.map(({ prompt: { copy, maxLength } }) => ({
    guide: guideAgainst(copies ? [] : copy, end),
    maxLength,
    count,
  }));
  const found = await beamSearch(await decoder.begin(sourcesOf(jobs), width), searches, width, end);
  // Nothing ends only where a beam of one has copied a source of the greatest length.
  return found.map((own, i): Found[] => (own.length > 0 ? own : [{ pieces: jobs[i]!.prompt.copy, logProb: 0 }]));
}

async function samples(decoder: Decoder, jobs: readonly Job[], count: number): Promise<Pieces[][]> {
  const sentences = jobs.map(({ prompt, random }) => ({ maxLength: prompt.maxLength, random }));
  return sample(
    await decoder.begin(sourcesOf(jobs), count, TOP_PIECES),
    sentences,
    count,
    jobs[0]!.prompt.copy.at(-1)!,
  );
}

/** A search's beams as references, whose weights add up to `total`. */
function weighed(found: readonly Found[], total = 1): Weighed[] {
  const weights = found.map(({ logProb }) => Math.exp(FLATTENING * logProb));
  const sum = weights.reduce((a, b) => a + b);
  return found.map(({ pieces }, i) => ({ pieces, weight: (total * weights[i]!) / sum }));
}

/** The beam with the best expected iBLEU-0.8 against them all. Never a copy. */
function agreed(prompt: Prompt, found: readonly Weighed[]): Pieces {
  const source = wordTokenize(prompt.source);
  const references = found.map((beam) => ({ ...beam, words: wordTokenize(prompt.textOf(beam.pieces)) }));
  const candidates = references.filter(({ words }) => words.join(" ") !== source.join(" "));
  const best = consensus(candidates, references, ({ words }) => {
    const toSource = bleu(words, source).bleu4;
    return (reference) => ibleu(0.8, bleu(words, reference.words).bleu4, toSource);
  });
  return (best ?? found[0]!).pieces;
}

/** The samples stand in for the reference, so their gold actions predict the Oracle's. Given marks stay. */
export function predicted(job: Job, drawn: readonly Pieces[], share: number): Job {
  const golds = drawn.map((pieces) => job.prompt.actionsFor(pieces));
  const isKept = (i: number) => golds.filter((gold) => gold[i] === "keep").length >= share * golds.length;
  return {
    ...job,
    actions: job.actions.map((given, i) => (given !== "optional" ? given : isKept(i) ? "keep" : "change")),
  };
}

type Decode = (decoder: Decoder, jobs: readonly Job[], settings: DecodingSettings) => Promise<Pieces[]>;

const piecesOf = (lists: readonly (readonly Found[])[]) => lists.map((list) => list.map(({ pieces }) => pieces));
const firsts = (lists: readonly (readonly Pieces[])[]) => lists.map(([first]) => first!);

const searchActions: Decode = async (decoder, jobs, { beam, samples: count }) => {
  const found = await beams(decoder, jobs, beam, beam, false);
  const drawn = await samples(decoder, jobs, count);
  const all = found.map((own) => weighed(own));
  for (const share of KEPT_BY) {
    const steered = jobs.map((job, i) => predicted(job, drawn[i]!, share));
    const more = await beams(decoder, steered, ACTION_BEAM, ACTION_BEAM, false);
    for (const [i, own] of more.entries()) all[i]!.push(...weighed(own, 1 / KEPT_BY.length));
  }
  return jobs.map(({ prompt }, i) => agreed(prompt, all[i]!));
};

export const DECODE: Record<Method, Decode> = {
  beam: async (decoder, jobs, { beam }) => firsts(piecesOf(await beams(decoder, jobs, beam, 1, true))),
  "no-copy": async (decoder, jobs, { beam }) => firsts(piecesOf(await beams(decoder, jobs, beam, 1, false))),
  sample: async (decoder, jobs) => firsts(await samples(decoder, jobs, 1)),
  consensus: async (decoder, jobs, { beam }) =>
    (await beams(decoder, jobs, beam, beam, false)).map((found, i) => agreed(jobs[i]!.prompt, weighed(found))),
  "action-search": searchActions,
};

// A process of the pool.
import { readModel } from "../models/folder.ts";
import { Engine, type Session } from "../paraphraser/engine.ts";
import type { Marked } from "../paraphraser/marks.ts";
import type { Candidate } from "../paraphraser/result.ts";
import { type RewriteOptions, rewrite } from "../paraphraser/rewrite.ts";
import { freeAfterLoading, joinParent, tellParent } from "./model-process.ts";

type Sentence = Readonly<{ id: number; call: number; marked: Marked; options: RewriteOptions }>;
export type Order = Sentence | { readonly abort: number };
export type Reply = { readonly id: number } & ({ readonly candidates: Candidate[] } | { readonly error: unknown });

const send: (reply: Reply) => void = tellParent;

const load = joinParent();
const engine = await Engine.open(await readModel(load.model!), load);
freeAfterLoading();

/** A call's sentences share a session, which gives it one share of the model, and one signal. */
type Call = { readonly controller: AbortController; readonly session: Session; open: number };
const calls = new Map<number, Call>();

function newCall(): Call {
  const controller = new AbortController();
  return { controller, session: engine.session(controller.signal), open: 0 };
}

async function answer({ id, call: key, marked, options }: Sentence): Promise<Reply> {
  const call = calls.get(key) ?? newCall();
  calls.set(key, call);
  call.open++;
  try {
    return { id, candidates: await rewrite(marked, options, call.session) };
  } catch (error) {
    return { id, error };
  } finally {
    if (--call.open === 0) calls.delete(key);
  }
}

process.on("message", async (order: Order) => {
  if ("abort" in order) calls.get(order.abort)?.controller.abort(new Error("The call was aborted."));
  else send(await answer(order));
});
send({ id: 0, candidates: [] });

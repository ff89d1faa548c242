import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { connect } from "#connect";
import type { Draft } from "../draft/draft.ts";
import { jobsOf } from "../draft/jobs.ts";
import { type Line, linesOf, type Pending } from "../draft/lines.ts";
import type { Loading } from "./connection.ts";
import { Rewriter } from "./rewriter.ts";

/** The wait for more typing or clicking, before a request is sent. */
const PAUSE_MS = 250;

/** Keeps the result in step with the draft. */
export function useModel(draft: Draft) {
  // A new object here makes a new connection.
  const [attempt, setAttempt] = useState({ token: "" });
  const [loading, onLoading] = useState<Loading>({ stage: "ready" });
  const [changes, setChanges] = useState(0);
  const connection = useMemo(() => connect({ ...attempt, onLoading }), [attempt]);
  const rewriter = useMemo(() => new Rewriter(connection.answer, () => setChanges((n) => n + 1)), [connection]);
  useEffect(
    () => () => {
      rewriter.narrow([]);
      connection.close?.();
    },
    [connection, rewriter],
  );

  const { text, marks, strength, soft, picks } = draft;
  const jobs = useMemo(() => jobsOf({ text, marks, strength, soft }), [text, marks, strength, soft]);
  useEffect(() => {
    rewriter.narrow(jobs);
    const timer = setTimeout(() => rewriter.start(jobs), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [rewriter, jobs]);

  // A sentence that is being redone shows its last result meanwhile, so that the page does not jump.
  const shown = useRef<(string | undefined)[]>([]);
  const parts = useMemo(() => {
    if (shown.current.length !== jobs.length) shown.current = jobs.map(() => undefined);
    return jobs.flatMap((job, i): (Line | Pending)[] => {
      const result = rewriter.results.get(job.key);
      if (!result)
        return [{ start: job.start, end: job.end, text: shown.current[i] ?? text.slice(job.start, job.end) }];
      const lines = linesOf(job, result, picks);
      shown.current[i] = lines.map((line) => line.text).join(" ");
      return lines;
    });
  }, [rewriter, changes, jobs, picks]);

  const isDone = jobs.every(({ key }) => rewriter.results.has(key));
  const failure = isDone ? undefined : rewriter.failure;
  const retry = (token = attempt.token) => setAttempt({ token });
  return { connection, loading, parts, isDone, failure, retry, hasToken: attempt.token !== "" };
}

export type Model = ReturnType<typeof useModel>;

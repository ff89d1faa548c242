import { useEffect, useState } from "preact/hooks";
import { type Draft, type Edit, EMPTY } from "./draft.ts";

interface History {
  readonly past: readonly Draft[];
  readonly draft: Draft;
  readonly future: readonly Draft[];
  readonly last?: { readonly run: string | undefined; readonly at: number };
}

const STEPS = 200;
const RUN_MS = 1000;

const undone = (history: History): History => {
  const { past, draft, future } = history;
  return past.length > 0 ? { past: past.slice(0, -1), draft: past.at(-1)!, future: [draft, ...future] } : history;
};

const redone = (history: History): History => {
  const { past, draft, future } = history;
  return future.length > 0 ? { past: [...past, draft], draft: future[0]!, future: future.slice(1) } : history;
};

/** The draft, with undo and redo. They take over the usual keys, since the browser's own undo knows only the text. */
export function useHistory() {
  const [history, setHistory] = useState<History>({ past: [], draft: EMPTY, future: [] });

  const edit: Edit = (change, run) =>
    setHistory(({ past, draft, last }) => {
      const at = Date.now();
      const goesOn = run !== undefined && run === last?.run && at - last.at < RUN_MS;
      const steps = goesOn ? past : [...past, draft].slice(-STEPS);
      return { past: steps, draft: { ...draft, ...change }, future: [], last: { run, at } };
    });

  useEffect(() => {
    function onKeyDown(event: KeyboardEvent): void {
      if (event.target instanceof HTMLInputElement && event.target.type === "password") return;
      const key = (event.ctrlKey || event.metaKey) && !event.altKey ? event.key.toLowerCase() : "";
      if (key !== "z" && !(key === "y" && event.ctrlKey)) return;
      event.preventDefault();
      setHistory(key === "y" || event.shiftKey ? redone : undone);
    }
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  }, []);

  return {
    draft: history.draft,
    edit,
    undo: history.past.length > 0 ? () => setHistory(undone) : undefined,
    redo: history.future.length > 0 ? () => setHistory(redone) : undefined,
  };
}

const WIDTH = 20;
/** Short jobs show nothing. A terminal is then redrawn often; a log file gets a line now and then. */
const MILLISECONDS = { terminal: { first: 1000, next: 100 }, file: { first: 30_000, next: 30_000 } };

function duration(seconds: number): string {
  if (seconds < 90) return `${Math.ceil(seconds)} s`;
  const minutes = Math.round(seconds / 60);
  return minutes < 90 ? `${minutes} min` : `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}

export interface ProgressBar {
  /** Without a total, there is a count but no bar. */
  update(done: number, total: number | undefined, note?: string): void;
  /** Prints a line above the bar. */
  warn(message: string): void;
  /** Takes the bar away. A later update draws it again. */
  finish(): void;
}

type Stream = { readonly isTTY?: boolean; readonly columns?: number; write(text: string): unknown };

/** Progress and warnings, on standard error. */
export function progressBar(
  { quiet = false }: { quiet?: boolean | undefined },
  stream: Stream = process.stderr,
  now = () => performance.now(),
): ProgressBar {
  const pace = stream.isTTY ? MILLISECONDS.terminal : MILLISECONDS.file;
  let due = now() + pace.first;
  // A resumed job does not start at 0.
  let first: { done: number; at: number } | undefined;
  let drawn = false;

  function finish(): void {
    if (drawn) stream.write("\r\x1b[K");
    drawn = false;
  }

  function describe(done: number, total: number | undefined, at: number): string {
    if (!total) return `${done} done`;
    const filled = Math.floor((WIDTH * Math.min(done, total)) / total);
    const bar = `[${"#".repeat(filled).padEnd(WIDTH, "-")}] ${done}/${total}`;
    if (!first || done <= first.done) return bar;
    return `${bar}, ${duration((((at - first.at) / (done - first.done)) * Math.max(0, total - done)) / 1000)} left`;
  }

  return {
    update(done, total, note) {
      const at = now();
      first ??= { done, at };
      if (quiet || at < due) return;
      due = at + pace.next;
      const line = describe(done, total, at) + (note ? `, ${note}` : "");
      stream.write(stream.isTTY ? `\r${line.slice(0, (stream.columns || 80) - 1)}\x1b[K` : `${line}\n`);
      drawn = stream.isTTY ?? false;
    },
    warn(message) {
      if (quiet) return;
      finish();
      stream.write(`parakeep: ${message}\n`);
    },
    finish,
  };
}

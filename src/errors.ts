/** A mistake in what the user gave us. The command line prints the message alone and exits with status 2. */
export class InputError extends Error {
  override readonly name = "InputError";
  /** A stable name for the kind of mistake, such as `mark-not-found`. */
  readonly code: string;

  constructor(code: string, message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
  }
}

export type Warn = (message: string) => void;

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

/** Runs a reader of the user's input, and turns its failure into an InputError: "<what>: <cause>." */
export function reading<T>(code: string, what: string, read: () => T): T {
  try {
    return read();
  } catch (cause) {
    throw new InputError(code, `${what}: ${messageOf(cause).replace(/\.$/, "")}.`, { cause });
  }
}

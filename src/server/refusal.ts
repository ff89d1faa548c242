/** The server's own error codes. A mistake in a text or an option has the library's code, and the status 400. */
export const STATUSES = {
  unauthorized: 401,
  "bad-host": 403,
  "bad-origin": 403,
  "not-found": 404,
  "bad-method": 405,
  "too-large": 413,
  busy: 429,
  internal: 500,
  unavailable: 503,
} as const;

/** A request that the server will not or cannot answer. */
export class Refusal extends Error {
  override readonly name = "Refusal";
  readonly code: keyof typeof STATUSES;

  constructor(code: keyof typeof STATUSES, message: string) {
    super(message);
    this.code = code;
  }
}

/** What the server refuses beyond. docs/server.md states each. */
export const LIMITS = {
  bodyBytes: 256 * 1024,
  n: 20,
  beam: 40,
  texts: 256,
  /** Of each of Keep and Change, in one list. */
  marks: 1000,
  /** Requests that are waiting or running. */
  requests: 128,
  /** The bodies of those requests together. Short ones are let in past it, so that documents cannot shut them out. */
  queuedBytes: 1024 * 1024,
  shortBytes: 4096,
  /** For a request to arrive in full. */
  uploadSeconds: 30,
  /** For requests to finish once the server is told to stop. */
  drainSeconds: 30,
} as const;

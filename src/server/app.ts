import { serveStatic } from "@hono/node-server/serve-static";
import { type Context, Hono } from "hono";
import { bodyLimit } from "hono/body-limit";
import { secureHeaders } from "hono/secure-headers";
import type { z } from "zod";
import { InputError, reading } from "../errors.ts";
import { parseWith } from "../schema.ts";
import type { Answer, Call } from "./calls.ts";
import { bearer, localOnly } from "./guards.ts";
import { LIMITS } from "./limits.ts";
import { openApi } from "./openapi.ts";
import { Queue } from "./queue.ts";
import { Refusal, STATUSES } from "./refusal.ts";
import { alternativesRequest, manyRequest, oneRequest } from "./schemas.ts";

export interface AppOptions {
  readonly model: { readonly answer: Answer; readonly isReady: boolean };
  /** The folder of the built editor. */
  readonly editor: string;
  /** With a token, the API asks for it. Without, only this machine's own programs and the editor are answered. */
  readonly token?: string | undefined;
  readonly log: (message: string) => void;
}

const SELF = ["'self'"];
const NONE = ["'none'"];
const HEADERS = secureHeaders({
  contentSecurityPolicy: { defaultSrc: SELF, baseUri: NONE, formAction: NONE, frameAncestors: NONE },
  strictTransportSecurity: false,
});

const checked = <T>(schema: z.ZodType<T>, body: unknown): T =>
  reading("bad-option", "Bad request", () => parseWith(schema, body));

function paraphraseCall(body: unknown): Call {
  const isMany = typeof body === "object" && body !== null && "texts" in body;
  if (isMany && "text" in body) throw new InputError("bad-option", "Bad request: give text or texts, not both.");
  return isMany
    ? { method: "paraphraseMany", body: checked(manyRequest, body) }
    : { method: "paraphrase", body: checked(oneRequest, body) };
}

const CALLS: Readonly<Record<string, (body: unknown) => Call>> = {
  "/v1/paraphrase": paraphraseCall,
  "/v1/alternatives": (body) => ({ method: "alternatives", body: checked(alternativesRequest, body) }),
};

const parseBody = (bytes: ArrayBuffer): unknown =>
  reading("bad-json", "The body is not JSON in UTF-8", () =>
    JSON.parse(new TextDecoder("utf-8", { fatal: true }).decode(bytes)),
  );

const limitBody = bodyLimit({
  maxSize: LIMITS.bodyBytes,
  onError: () => {
    throw new Refusal("too-large", `The body is over ${LIMITS.bodyBytes} bytes. Send the text in parts.`);
  },
});

const allowOnly = (methods: string) => (c: Context) => {
  c.header("Allow", methods);
  throw new Refusal("bad-method", `${c.req.path} takes ${methods}, not ${c.req.method}.`);
};

function refuse(c: Context, { code, message }: Refusal): Response {
  if (code === "busy" || code === "unavailable") c.header("Retry-After", "1");
  if (code === "unauthorized") c.header("WWW-Authenticate", "Bearer");
  return c.json({ error: { code, message } }, STATUSES[code]);
}

/** The routes, as a function from Request to Response. */
export function createApp({ model, editor, token, log }: AppOptions): Hono {
  const app = new Hono();
  const queue = new Queue();
  const document = openApi();

  app.use(HEADERS);
  if (token === undefined) app.use(localOnly);
  else app.use("/v1/*", bearer(token));

  for (const [path, callOf] of Object.entries(CALLS)) {
    app.post(path, limitBody, async (c) => {
      const bytes = await c.req.arrayBuffer();
      const json = await queue.admit(bytes.byteLength, () => model.answer(callOf(parseBody(bytes)), c.req.raw.signal));
      return c.body(json, 200, { "Content-Type": "application/json", "Cache-Control": "no-store" });
    });
    app.all(path, allowOnly("POST"));
  }
  app.get("/healthz", (c) => {
    if (!model.isReady) throw new Refusal("unavailable", "The model is loading.");
    return c.json({ status: "ok", pending: queue.pending });
  });
  app.get("/openapi.json", (c) => c.json(document));
  app.get("*", (c, next) => {
    // A page from before an upgrade would ask for scripts that are gone.
    c.header("Cache-Control", "no-cache");
    return next();
  });
  app.get("*", serveStatic({ root: editor }));
  for (const path of ["/healthz", "/openapi.json"]) app.all(path, allowOnly("GET, HEAD"));

  app.notFound((c) => refuse(c, new Refusal("not-found", `There is nothing at ${c.req.path}. See /openapi.json.`)));
  app.onError((error, c) => {
    if (error instanceof Refusal) return refuse(c, error);
    if (error instanceof InputError) return c.json({ error: { code: error.code, message: error.message } }, 400);
    // The message may quote the text, so only its sender is told.
    if (!c.req.raw.signal.aborted) log(`A request to ${c.req.path} failed. Its response has the cause.`);
    return refuse(c, new Refusal("internal", `Parakeep failed: ${error.message}`));
  });
  return app;
}

import { once } from "node:events";
import { createServer, type Server, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { setTimeout as delay } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { getRequestListener } from "@hono/node-server";
import { InputError, messageOf } from "../errors.ts";
import type { LoadOptions } from "../paraphraser/options.ts";
import { createApp } from "./app.ts";
import { isLoopback } from "./guards.ts";
import { LIMITS } from "./limits.ts";
import { Supervisor } from "./supervisor.ts";

export interface ServerOptions {
  readonly host: string;
  readonly port: number;
  readonly token: string | undefined;
  readonly load: LoadOptions;
  readonly log: (message: string) => void;
}

export interface RunningServer {
  readonly url: string;
  /** Takes no more requests, and resolves once those under way are answered, or have run out of time. */
  drain(): Promise<void>;
}

const EDITOR = fileURLToPath(new URL("../editor", import.meta.url));

function checkAccess({ host, token }: ServerOptions): void {
  if (token !== undefined && !/^[!-~]+$/.test(token)) {
    throw new InputError("bad-token", "PARAKEEP_TOKEN must be ASCII letters, digits and punctuation, with no spaces.");
  }
  if (token === undefined && !isLoopback(host)) {
    const remedy = "Set PARAKEEP_TOKEN to a long secret, which clients then send as a bearer token.";
    throw new InputError("token-missing", `Other machines could reach the host ${JSON.stringify(host)}. ${remedy}`);
  }
}

async function listen(server: Server, { host, port }: ServerOptions): Promise<string> {
  await once(server.listen(port, host), "listening").catch((cause: NodeJS.ErrnoException) => {
    const elsewhere = `${host} is not an address of this machine.`;
    const causes: Record<string, string> = {
      EADDRINUSE: `Port ${port} is already in use on ${host}. Choose another with --port, or any free one with --port 0.`,
      EACCES: `This user may not listen on port ${port}. Choose one above 1023 with --port.`,
      EADDRNOTAVAIL: elsewhere,
      ENOTFOUND: elsewhere,
    };
    const message = causes[cause.code ?? ""] ?? `Cannot listen on ${host}: ${messageOf(cause)}.`;
    throw new InputError("cannot-listen", message, { cause });
  });
  return `http://${host.includes(":") ? `[${host}]` : host}:${(server.address() as AddressInfo).port}/`;
}

/** Resolves once the model is loaded. It listens first, so that a busy port is told at once. */
export async function startServer(options: ServerOptions): Promise<RunningServer> {
  checkAccess(options);
  const model = new Supervisor(options.load, options.log);
  const app = createApp({ model, editor: EDITOR, token: options.token, log: options.log });
  const server = createServer({ requestTimeout: LIMITS.uploadSeconds * 1000 }, getRequestListener(app.fetch));

  const open = new Set<ServerResponse>();
  server.prependListener("request", (_, response) => {
    open.add(response.once("close", () => open.delete(response)));
  });
  const answered = (seconds: number) =>
    Promise.race([
      Promise.all([...open].map((response) => new Promise((resolve) => response.once("close", resolve)))),
      delay(seconds * 1000, undefined, { ref: false }),
    ]);

  async function drain(): Promise<void> {
    server.close();
    // So that no connection that is busy now brings another request.
    for (const response of open) response.shouldKeepAlive = false;
    await answered(LIMITS.drainSeconds);
    model.stop();
    await answered(1);
    server.closeAllConnections();
  }

  const url = await listen(server, options);
  await model.start().catch(async (error: unknown) => {
    await drain();
    throw error;
  });
  return { url, drain };
}

import { BlockList, isIP } from "node:net";
import type { MiddlewareHandler } from "hono";
import { timingSafeEqual } from "hono/utils/buffer";
import { Refusal } from "./refusal.ts";

const LOOPBACK = new BlockList();
LOOPBACK.addSubnet("127.0.0.0", 8);
LOOPBACK.addAddress("::1", "ipv6");

/** For a name, or an address with or without its brackets. */
export function isLoopback(host: string): boolean {
  const address = host.replace(/^\[(.*)\]$/, "$1");
  const version = isIP(address);
  return version === 0 ? host.toLowerCase() === "localhost" : LOOPBACK.check(address, version === 6 ? "ipv6" : "ipv4");
}

/** Keeps web pages out: those that call across origins, and those whose own name is made to resolve to this machine. */
export const localOnly: MiddlewareHandler = (c, next) => {
  const url = new URL(c.req.url);
  if (!isLoopback(url.hostname)) {
    throw new Refusal("bad-host", `The host ${url.hostname} is not this machine. Use localhost or 127.0.0.1.`);
  }
  const origin = c.req.header("Origin");
  if (origin !== undefined && origin !== url.origin) {
    throw new Refusal("bad-origin", `Pages from ${origin} may not use this server.`);
  }
  return next();
};

export const bearer =
  (token: string): MiddlewareHandler =>
  async (c, next) => {
    const given = /^Bearer +(\S+)$/i.exec(c.req.header("Authorization") ?? "")?.[1];
    if (given === undefined) throw new Refusal("unauthorized", "Send the server's token: Authorization: Bearer TOKEN.");
    if (!(await timingSafeEqual(given, token))) throw new Refusal("unauthorized", "The token is wrong.");
    return next();
  };

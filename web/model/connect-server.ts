import { InputError } from "../../src/errors.ts";
import type { Connect } from "./connection.ts";

const isLocal = /^(?:localhost|127(?:\.\d+){3}|\[::1\])$/.test(location.hostname);

export const connect: Connect = ({ token }) => ({
  privacy: isLocal ? "Your text stays on this machine" : `Your text goes only to ${location.hostname}`,

  async answer({ method, body }, signal) {
    const headers = { "Content-Type": "application/json", ...(token ? { Authorization: `Bearer ${token}` } : {}) };
    const request = { method: "POST", headers, body: JSON.stringify(body), signal };
    const response = await fetch(`v1/${method}`, request).catch(() => {
      throw new Error("Cannot reach the server. Check that “parakeep serve” is still running.");
    });
    if (response.ok) return response.text();
    // A proxy's own errors are not JSON.
    const { error } = await response.json().catch(() => ({}));
    throw error ? new InputError(error.code, error.message) : new Error(`The server answered ${response.status}.`);
  },
});

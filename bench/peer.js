import { spawn } from "node:child_process";
import { createInterface } from "node:readline";

/** Starts a process that answers each line of JSON with one. */
export function startPeer(name, program, args) {
  const child = spawn(program, args, { stdio: ["pipe", "pipe", "inherit"] });
  const replies = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  return {
    async ask(message) {
      child.stdin.write(`${JSON.stringify(message)}\n`);
      const { done, value } = await replies.next();
      if (done) throw new Error(`${name} ended early.`);
      return JSON.parse(value);
    },
    close: () => child.stdin.end(),
  };
}

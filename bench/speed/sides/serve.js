import { createInterface } from "node:readline";
import { peakBytes } from "./memory.js";

/**
 * Makes this process a side. The first line of input is a job, for which `open` gives `{ ready, answer }`.
 * Each later line is a request, and its answer is timed.
 */
export async function serve(open) {
  let side;
  for await (const line of createInterface({ input: process.stdin })) {
    const message = JSON.parse(line);
    if (side) {
      const began = performance.now();
      const reply = await side.answer(message);
      console.log(JSON.stringify({ ...reply, milliseconds: performance.now() - began, peakBytes: peakBytes() }));
    } else {
      side = await open(message);
      console.log(JSON.stringify(side.ready ?? {}));
    }
  }
}

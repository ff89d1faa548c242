// The judges are slow, so each answer is kept in runs/, and asked for once.
import { appendFileSync, existsSync, mkdirSync, readFileSync } from "node:fs";
import { startPeer } from "./peer.js";
import { beside, PYTHON } from "./reference.js";

const CACHE = beside("../runs/judgements.jsonl");
const CHUNK = 64;

export function startJudges() {
  mkdirSync(beside("../runs"), { recursive: true });
  const lines = existsSync(CACHE) ? readFileSync(CACHE, "utf8").split("\n").slice(0, -1) : [];
  const known = new Map(lines.map((line) => JSON.parse(line)));
  const peer = startPeer("The judges", PYTHON, [beside("judges.py")]);

  /** `task` is a function of judges.py. */
  async function ask(task, inputs) {
    const keyOf = (input) => JSON.stringify([task, input]);
    // By length, so that a batch has little padding.
    const missing = [...new Set(inputs.map(keyOf))]
      .filter((key) => !known.has(key))
      .sort((a, b) => a.length - b.length);
    for (let at = 0; at < missing.length; at += CHUNK) {
      const keys = missing.slice(at, at + CHUNK);
      const answers = await peer.ask({ task, inputs: keys.map((key) => JSON.parse(key)[1]) });
      for (const [i, key] of keys.entries()) known.set(key, answers[i]);
      appendFileSync(CACHE, keys.map((key) => `${JSON.stringify([key, known.get(key)])}\n`).join(""));
    }
    return inputs.map((input) => known.get(keyOf(input)));
  }

  /** For each [a, b], whether each entails the other. */
  async function entailBothWays(pairs) {
    const forwards = await ask("entails", pairs);
    const reversed = pairs.filter((_, i) => forwards[i]).map(([a, b]) => [b, a]);
    const backwards = await ask("entails", reversed);
    return forwards.map((holds) => holds && backwards.shift());
  }

  return { ask, entailBothWays, close: peer.close };
}

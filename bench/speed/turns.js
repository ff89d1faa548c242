// Each side of a comparison is a process. They take turns, so that a machine's changing load falls on all alike.
import { setTimeout } from "node:timers/promises";
import { startPeer } from "../peer.js";
import { beside, PYTHON } from "../reference.js";
import { installPython } from "./install.js";

/** Lets the last side's idle threads stop spinning. */
const PAUSE_MS = 50;

/** Starts a script in sides/, which answers its job once it is ready. That answer is `ready`. */
export async function startSide(name, script, job) {
  const isPython = script.endsWith(".py");
  if (isPython) await installPython();
  const peer = startPeer(name, isPython ? PYTHON : process.execPath, [beside(`speed/sides/${script}`)]);
  return { ...peer, name, ready: await peer.ask(job) };
}

/** Starts those of the sides that `--sides` chooses. Each is given as a function from its name to the started side. */
export async function startChosen(starters, { sides: pattern }) {
  const sides = [];
  for (const [name, start] of Object.entries(starters)) if (pattern.test(name)) sides.push(await start(name));
  return sides;
}

/** Puts every request to every side, a different one first each time, and gives each side with its `replies`. */
export async function takeTurns(sides, requests) {
  const results = sides.map((side) => ({ ...side, replies: [] }));
  for (const [round, request] of requests.entries()) {
    for (const turn of sides.keys()) {
      const side = results[(round + turn) % sides.length];
      await setTimeout(PAUSE_MS);
      side.replies.push(await side.ask(request));
    }
  }
  return results;
}

/** The same after a turn off the clock, in which the sides allocate and compile. Then it ends them. */
export async function race(sides, warmUp, requests) {
  await takeTurns(sides, [warmUp]);
  const results = await takeTurns(sides, requests);
  for (const side of sides) side.close();
  return results;
}

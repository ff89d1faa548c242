// The command's time to its first output, and its peak memory, beside those of a bare session of the same size.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { text } from "node:stream/consumers";
import { pathToFileURL } from "node:url";
import { beside } from "../../reference.js";
import { printTable, printTitle, spread } from "../report.js";
import { readSentences } from "../sentences.js";
import { race } from "../turns.js";
import { weightsFor } from "../weights/convert.js";

const REPORT_PEAK = `data:text/javascript,${encodeURIComponent(`
  import { writeSync } from "node:fs";
  import { peakBytes } from ${JSON.stringify(pathToFileURL(beside("speed/sides/memory.js")))};
  process.on("exit", () => writeSync(3, String(peakBytes())));`)}`;

async function launch(...args) {
  const began = performance.now();
  const child = spawn(process.execPath, ["--import", REPORT_PEAK, ...args], {
    stdio: ["ignore", "pipe", "inherit", "pipe"],
  });
  let milliseconds;
  child.stdout.on("data", () => {
    milliseconds ??= performance.now() - began;
  });
  const [peak, [status]] = await Promise.all([text(child.stdio[3]), once(child, "close")]);
  if (status !== 0) throw new Error(`${args[0]} failed.`);
  return { milliseconds, peakBytes: Number(peak) };
}

export async function start(settings) {
  const { model, threads, rounds = 15 } = settings;
  printTitle(`Start to first output, and peak memory, for one sentence, ${rounds} rounds`);
  const [main, bare] = [beside("../dist/cli/main.js"), await weightsFor(model, "bare")];
  const launchers = {
    "Parakeep, command": ({ text }) => launch(main, "--model", model, "--threads", threads, "--quiet", "--", text),
    "Node and a bare session": () => launch(beside("speed/sides/bare-session.js"), bare, threads),
  };
  const sides = Object.entries(launchers).map(([name, ask]) => ({ name, ask, close() {} }));
  const sentences = await readSentences(settings, rounds);
  const results = await race(sides, sentences[0], sentences);
  printTable(
    results.map(({ name, replies }) => ({
      Side: name,
      "ms: median (quartiles)": spread(replies.map(({ milliseconds }) => milliseconds)),
      "Times the bare session's": spread(
        replies.map((each, i) => each.milliseconds / results[1].replies[i].milliseconds),
      ),
      "Peak MB": spread(replies.map(({ peakBytes }) => peakBytes / 1e6)),
    })),
  );
}

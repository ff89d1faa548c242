// Loads `parakeep serve` on loopback: throughput with 1 and 32 clients, /healthz meanwhile, memory, and idle CPU.
import { setTimeout as delay } from "node:timers/promises";
import { parseArgs } from "node:util";
import { readColumns } from "../dist/formats/pairs.js";
import { startServer } from "./server-process.js";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    column: { type: "string", default: "source" },
    minutes: { type: "string", default: "10" },
    threads: { type: "string" },
    workers: { type: "string" },
    model: { type: "string" },
  },
});
const seconds = 60 * Number(values.minutes);
if (positionals.length !== 1 || !(seconds > 0)) {
  console.error(
    "Usage: node bench/server.js TABLE [--column source] [--minutes 10] [--threads N] [--workers N] [--model DIR]",
  );
  process.exit(2);
}

const CLIENTS = 32;
const sentences = [...new Set((await readColumns(positionals[0], [values.column])).flat())];
const flags = ["threads", "workers", "model"].flatMap((name) => (values[name] ? [`--${name}`, values[name]] : []));
const server = await startServer(flags);

const percentile = (times, share) => times.toSorted((a, b) => a - b)[Math.ceil(share * times.length) - 1].toFixed(1);

async function timed(path, init) {
  const start = performance.now();
  const response = await fetch(server.url + path, init);
  const body = await response.text();
  if (!response.ok) throw new Error(`${path} answered ${response.status}: ${body}`);
  return performance.now() - start;
}

/** Each client sends its next sentence as soon as it has an answer. A prime stride mixes a table that is sorted. */
async function load(clients, duration) {
  const [start, times] = [performance.now(), []];
  let sent = 0;
  async function client() {
    while (performance.now() - start < 1000 * duration) {
      const text = sentences[(sent++ * 104_729) % sentences.length];
      times.push(await timed("v1/paraphrase", { method: "POST", body: JSON.stringify({ text }) }));
    }
  }
  await Promise.all(Array.from({ length: clients }, client));
  const rate = (1000 * times.length) / (performance.now() - start);
  const waits = `median ${percentile(times, 0.5)} ms, p99 ${percentile(times, 0.99)} ms`;
  return { rate, summary: `${rate.toFixed(1)} requests a second, ${waits} (${times.length} requests)` };
}

try {
  const short = Math.min(60, seconds / 2);
  console.log(`${sentences.length} sentences. Memory at the start: ${server.megabytes().toFixed(0)} MB`);
  await load(1, short / 10);
  const alone = await load(1, short);
  console.log(`1 client: ${alone.summary}`);

  const [health, memory] = [[], []];
  let isLoaded = true;
  async function watch() {
    while (isLoaded) {
      health.push(await timed("healthz"));
      memory.push(server.megabytes());
      await delay(100);
    }
  }
  const crowd = load(CLIENTS, seconds).finally(() => {
    isLoaded = false;
  });
  const [together] = await Promise.all([crowd, watch()]);
  console.log(`${CLIENTS} clients: ${together.summary}`);
  console.log(`Throughput: ${(together.rate / alone.rate).toFixed(2)} times one client's (target: at least 3)`);
  console.log(`/healthz meanwhile: p99 ${percentile(health, 0.99)} ms of ${health.length} (target: under 50)`);
  const tenth = memory.length / 10;
  const peaks = Array.from({ length: 10 }, (_, i) => Math.max(...memory.slice(i * tenth, (i + 1) * tenth)).toFixed(0));
  console.log(`Memory, the peak in each tenth of the time: ${peaks.join(" ")} MB (target: flat, under 600)`);

  // The garbage collector tidies up for a while after a load.
  await delay(500 * short);
  const before = server.cpuSeconds();
  await delay(500 * short);
  console.log(
    `Idle: ${(server.cpuSeconds() - before).toFixed(2)} s of CPU in ${(short / 2).toFixed(1)} s (target: none)`,
  );
} finally {
  server.stop();
}

// How much of our time is weight products. The profiler slows a run, so a second process gives the time without it.
import { createReadStream, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { printTable, printTitle, rounded, sum } from "../report.js";
import { readSentences } from "../sentences.js";
import { takeTurns } from "../turns.js";
import { BEAM, DECODER, ourSides, PRODUCT } from "./decoding.js";

const WEIGHT_PRODUCTS = "weight products";

/** Attention's products are in float32, and have no stored operand. */
const isWeightProduct = ({ op_name, parameter_size }) =>
  /MatMul|Gemm/.test(op_name) && (/Integer|Quantize|NBits/.test(op_name) || parameter_size > 0);

/** Milliseconds by operator, over the profiles in a folder. Those have an event on each line. */
async function kernelTimes(folder) {
  const times = new Map();
  for (const file of readdirSync(folder)) {
    for await (const line of createInterface({ input: createReadStream(join(folder, file)) })) {
      if (!line.includes("_kernel_time")) continue;
      const { dur, args } = JSON.parse(line.replace(/,$/, ""));
      const kind = isWeightProduct(args) ? WEIGHT_PRODUCTS : args.op_name;
      times.set(kind, (times.get(kind) ?? 0) + dur / 1000);
    }
  }
  return times;
}

async function measure(name, settings, turns) {
  const folder = mkdtempSync(join(tmpdir(), "parakeep-profile-"));
  try {
    const jobs = [{ beam: BEAM }, { beam: BEAM, profiles: folder }];
    const [plain, profiled] = await Promise.all(jobs.map((job) => ourSides(settings, job)[name](name)));
    const requests = turns.map((sentences) => ({ sentences }));
    // A profile would count its warm-up, so that side has none.
    await takeTurns([plain], requests.slice(0, 2));
    const [{ replies }] = await takeTurns([plain, profiled], requests);
    await profiled.ask({ endProfiles: true });
    for (const side of [plain, profiled]) side.close();
    return { total: sum(replies.map(({ milliseconds }) => milliseconds)), kernels: await kernelTimes(folder) };
  } finally {
    rmSync(folder, { recursive: true });
  }
}

export async function profile(settings) {
  printTitle(`The share of weight products, beam ${BEAM}`);
  // A session's profile holds a million events, so these stay small.
  const alone = await readSentences(settings, Math.min(settings.sentences ?? 10, 10));
  const together = await readSentences(settings, Math.min(settings.sentences ?? 128, 128));
  const rows = [];
  for (const name of [DECODER, PRODUCT].filter((name) => settings.sides.test(name))) {
    for (const turns of [alone.map((sentence) => [sentence]), [together]]) {
      const { total, kernels } = await measure(name, settings, turns);
      const count = turns.flat().length;
      const others = [...kernels].filter(([kind]) => kind !== WEIGHT_PRODUCTS).sort((a, b) => b[1] - a[1]);
      const described = ([kind, time]) => `${kind} ${rounded(time / count)}`;
      rows.push({
        Side: name,
        "At once": turns[0].length,
        "ms a sentence": rounded(total / count),
        "Weight products, ms": rounded(kernels.get(WEIGHT_PRODUCTS) / count),
        Share: `${Math.round((100 * kernels.get(WEIGHT_PRODUCTS)) / total)}%`,
        "Next largest, ms": others.slice(0, 5).map(described).join(", "),
      });
    }
  }
  printTable(rows);
}

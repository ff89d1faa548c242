import { installTransformersJs } from "../install.js";
import { printRace, printTable, printTitle, quantile, rounded, spread, sum } from "../report.js";
import { readSentences } from "../sentences.js";
import { race, startChosen, startSide } from "../turns.js";
import { weightsFor } from "../weights/convert.js";

export const BEAM = 4;
export const [DECODER, PRODUCT] = ["Parakeep, bare decoder", "Parakeep, product"];
const WARM_UP = 4;

export function ourSides({ model, threads }, job) {
  const ours = (more) => (name) => startSide(name, "parakeep.js", { model, threads, ...job, ...more });
  return {
    [DECODER]: ours({ bare: true }),
    [PRODUCT]: ours(),
    [`${PRODUCT} with marks`]: ours({ marked: true }),
  };
}

const peer =
  ({ model, threads, batch = 32 }, script, format, job) =>
  async (name) =>
    startSide(name, script, { folder: await weightsFor(model, format), threads, batch, ...job });

const beamSides = (settings) => ({
  ...ourSides(settings, { beam: BEAM }),
  "Hugging Face": peer(settings, "hugging_face.py", "hugging-face", { beam: BEAM }),
  "CTranslate2 int8": peer(settings, "ctranslate2_int8.py", "ctranslate2", { beam: BEAM, workers: 1 }),
});

/** Each turn is a list of sentences. Beside the times it shows whether the sides wrote the same. */
async function compare(title, starters, settings, turns) {
  printTitle(title);
  const warmUp = { sentences: turns.flat().slice(0, WARM_UP) };
  const requests = turns.map((sentences) => ({ sentences }));
  const results = await race(await startChosen(starters, settings), warmUp, requests);
  const outputsOf = (side) => side?.replies.flatMap(({ outputs = [] }) => outputs) ?? [];
  const ours = outputsOf(results.find(({ name }) => name === DECODER));
  printRace(results, "sentence", (side) => {
    const outputs = outputsOf(side);
    const same = outputs.filter((pieces, i) => `${pieces}` === `${ours[i]}`).length;
    return {
      "Pieces written": outputs.length ? rounded(sum(outputs.map(({ length }) => length)) / outputs.length) : "",
      "Same as ours": outputs.length && ours.length ? `${Math.round((100 * same) / outputs.length)}%` : "",
    };
  });
}

const singly = async (settings) => (await readSentences(settings, settings.sentences ?? 60)).map((each) => [each]);

export async function one(settings) {
  const turns = await singly(settings);
  await compare(
    `One sentence at a time, beam ${BEAM}, ${turns.length} sentences`,
    beamSides(settings),
    settings,
    turns,
  );
}

/** The bare decoder has no pool, so each of its workers is a process, which gets every nth sentence. */
async function dealtOut(name, count, start) {
  const sides = await Promise.all(Array.from({ length: count }, () => start(name)));
  async function ask({ sentences }) {
    const hands = sides.map((side, n) => side.ask({ sentences: sentences.filter((_, i) => i % count === n) }));
    const replies = await Promise.all(hands);
    return {
      count: sentences.length,
      outputs: sentences.map((_, i) => replies[i % count].outputs[Math.floor(i / count)]),
      milliseconds: Math.max(...replies.map(({ milliseconds }) => milliseconds)),
      peakBytes: sum(replies.map(({ peakBytes }) => peakBytes)),
    };
  }
  return { name, ready: sides[0].ready, ask, close: () => sides.map((side) => side.close()) };
}

export async function bulk(settings) {
  const { sentences = 1000, rounds = 3, threads } = settings;
  const alone = ourSides({ ...settings, threads: 1 }, { beam: BEAM })[DECODER];
  const starters = {
    ...beamSides(settings),
    ...ourSides(settings, { beam: BEAM, workers: threads }),
    [DECODER]: (name) => dealtOut(name, threads, alone),
    [`${DECODER}, one worker`]: beamSides(settings)[DECODER],
    [`${PRODUCT}, one worker`]: beamSides(settings)[PRODUCT],
    "CTranslate2 int8, a batch a thread": peer(settings, "ctranslate2_int8.py", "ctranslate2", {
      beam: BEAM,
      workers: threads,
    }),
  };
  const turns = Array(rounds).fill(await readSentences(settings, sentences));
  await compare(`${sentences} sentences at once, beam ${BEAM}, ${rounds} rounds`, starters, settings, turns);
}

export async function greedy(settings) {
  const ours = ourSides(settings, { beam: 1 });
  const starters = {
    [DECODER]: ours[DECODER],
    [PRODUCT]: ours[PRODUCT],
    async "transformers.js int8"(name) {
      await installTransformersJs();
      return peer(settings, "transformers-js.js", "onnx")(name);
    },
  };
  const turns = await singly(settings);
  await compare(`One sentence at a time, greedy, ${turns.length} sentences`, starters, settings, turns);
}

/** The larger size repeats the same sentences. Each size has its own process, and so its own peak memory. */
export async function scaling(settings) {
  const { sentences: count = 300, rounds = 3 } = settings;
  printTitle(`Ten times the size, beam ${BEAM}, ${rounds} rounds`);
  const sentences = await readSentences(settings, count);
  const rows = [];
  for (const name of [DECODER, PRODUCT].filter((name) => settings.sides.test(name))) {
    const sizes = [1, 10].map((copies) => ourSides(settings, { beam: BEAM, copies })[name](name));
    const requests = Array(rounds).fill({ sentences });
    const results = await race(await Promise.all(sizes), { sentences: sentences.slice(0, WARM_UP) }, requests);
    const times = results.map(({ replies }) => replies.map(({ milliseconds }) => milliseconds));
    for (const [i, { replies }] of results.entries()) {
      rows.push({
        Side: name,
        Sentences: replies[0].count,
        "Seconds: median (quartiles)": spread(times[i].map((time) => time / 1000)),
        "Times the smaller": rounded(quantile(times[i], 0.5) / quantile(times[0], 0.5)),
        "Peak MB": Math.round(replies.at(-1).peakBytes / 1e6),
      });
    }
  }
  printTable(rows);
}

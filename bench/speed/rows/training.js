import { loadRecipe } from "../../../dist/train/recipe.js";
import { beside } from "../../reference.js";
import { printRace, printTitle, rounded, sum } from "../report.js";
import { race, startChosen, startSide } from "../turns.js";
import { weightsFor } from "../weights/convert.js";

/** The first steps of a long run, so that batches are sorted as they are there. All hold out the same pairs. */
const longRun = (recipe, steps) => ({ ...recipe, steps: 1000 + steps, validPairs: 1, validateBy: undefined });

const ourSide =
  ({ threads, steps = 20 }, pairs, recipe, from) =>
  (name) =>
    startSide(name, "parakeep-training.js", { pairs, from, threads, steps, recipe: longRun(recipe, steps) });

const torchSide = ({ threads }, name, job) => startSide(name, "pytorch_training.py", { threads, ...job });

/** The first of our sides always runs, since it draws the batches for PyTorch. `startPeers` is given its recipe. */
async function compare(title, settings, ours, startPeers) {
  printTitle(title);
  const [[name, startFirst], ...others] = Object.entries(ours);
  const first = await startFirst(name);
  const rest = await startChosen(Object.fromEntries(others), settings);
  const [warmUp, ...batches] = first.ready.batches;
  const results = await race([first, ...rest, ...(await startPeers(first.ready))], warmUp, batches);
  printRace(results, "pair", ({ replies }) => ({
    "Peak GB": rounded(replies.at(-1).peakBytes / 1e9),
    "Mean loss": rounded(sum(replies.map(({ loss }) => loss)) / replies.length),
  }));
}

export async function paperTraining(settings) {
  const title = "Training the paper's TFM* on Quora1";
  if (!settings.quora) return printTitle(`${title}: left out, as it needs --quora`);
  const following = async (file) =>
    ourSide(settings, settings.quora, await loadRecipe(beside(`../experiments/${file}`)));
  const ours = {
    "Parakeep, the paper's recipe": await following("paper/tfm.yaml"),
    "Parakeep, used pieces and a shortlist": await following("cpu/tfm-paper-size.yaml"),
  };
  await compare(title, settings, ours, (job) =>
    startChosen({ "PyTorch, as the authors had it": (name) => torchSide(settings, name, job) }, settings),
  );
}

export async function fineTuning(settings) {
  const data = [{ file: "train.tsv", columns: ["original", "light"] }];
  const tuning = (fields) => ourSide(settings, beside("../data/written"), { data, ...fields }, settings.model);
  const ours = {
    "Parakeep, adapters": tuning(),
    "Parakeep, every weight": tuning({ rank: 0, freezeEmbeddings: false }),
  };
  await compare("Fine-tuning the model", settings, ours, async ({ recipe }) => {
    const folder = await weightsFor(settings.model, "hugging-face");
    const both = (suffix, bfloat16) => ({
      [`PyTorch, adapters${suffix}`]: (name) => torchSide(settings, name, { folder, recipe, bfloat16 }),
      [`PyTorch, every weight${suffix}`]: (name) =>
        torchSide(settings, name, { folder, recipe: { ...recipe, rank: 0 }, bfloat16 }),
    });
    const sides = await startChosen(both("", false), settings);
    return sides[0]?.ready.hasBfloat16 ? [...sides, ...(await startChosen(both(", bf16", true), settings))] : sides;
  });
}

// What `parakeep evaluate` does.
import type { Setting } from "../actions/settings.ts";
import { InputError } from "../errors.ts";
import { refuseOverwrite, writeFileAtomic } from "../formats/atomic.ts";
import { readPairs } from "../formats/pairs.ts";
import { hasWordNet } from "../metrics/report.ts";
import type { Row } from "../metrics/scores.ts";
import { formatReport } from "../metrics/table.ts";
import { Decoder } from "../models/decoder.ts";
import { BUNDLED_MODEL, readAnyModel } from "../models/folder.ts";
import type { RuntimeOptions } from "../runtime/program.ts";
import type { Method } from "../search/method-names.ts";
import type { DecodingSettings } from "../search/methods.ts";
import { asScored, decodingOf, outputsOf } from "./evaluate.ts";
import { type Evaluation, scoreWithUnseen } from "./memory.ts";

interface Options extends RuntimeOptions {
  readonly model?: string;
  readonly actions: Setting;
  readonly decoding?: Method;
  readonly beam?: number;
  readonly samples?: number;
  readonly seed: number;
  readonly train?: string;
  readonly output?: string;
  onProgress(done: number, total: number): void;
  onWarning(message: string): void;
}

type Result = Evaluation & { readonly actions: Setting; readonly decoding: DecodingSettings };

const ALL_SIZES = ["beam", "samples"] as const;

/** The sizes that each method has a use for. */
const SIZES: Record<Method, readonly (typeof ALL_SIZES)[number][]> = {
  beam: ["beam"],
  "no-copy": ["beam"],
  sample: [],
  consensus: ["beam"],
  "action-search": ["beam", "samples"],
};

export async function evaluateFile(file: string, options: Options): Promise<Result> {
  const { actions, seed, output, onWarning } = options;
  const pairs = await readPairs(file, { onWarning });
  const train = options.train === undefined ? undefined : await readPairs(options.train, { onWarning });
  if (output !== undefined) await refuseOverwrite(output, [file, options.train ?? file]);
  const model = await readAnyModel(options.model ?? BUNDLED_MODEL);
  const decoding = decodingOf(model, { method: options.decoding, beam: options.beam, samples: options.samples });
  const idle = ALL_SIZES.find((size) => options[size] !== undefined && !SIZES[decoding.method].includes(size));
  if (idle) throw new InputError("bad-option", `The decoding ${decoding.method} has no use for --${idle}.`);
  const meteor = hasWordNet(onWarning);

  const decoder = await Decoder.open(model, options);
  const onProgress = (done: number) => options.onProgress(done, pairs.length);
  let rows: Row[] = [];
  const decode = async () => (rows = await outputsOf(model, decoder, pairs, { actions, decoding, seed, onProgress }));
  // Lazily, so that an output that cannot be written is refused before the work.
  async function* lines() {
    yield (await decode()).map((row) => `${JSON.stringify(row)}\n`).join("");
  }
  await (output === undefined ? decode() : writeFileAtomic(output, lines())).finally(() => decoder.release());
  return { ...(await scoreWithUnseen(rows, train && asScored(train, model.tokenizer), meteor)), actions, decoding };
}

export function formatEvaluation({ unseen, actions, decoding, ...all }: Result): string {
  const sizes = SIZES[decoding.method].map((size) => `, ${size} ${decoding[size]}`);
  const head = `Actions: ${actions}. Decoding: ${decoding.method}${sizes.join("")}.`;
  const rest = unseen ? ["Unseen rows:", formatReport(unseen)] : unseen === null ? ["No row is unseen."] : [];
  return [head, formatReport(all), ...rest].join("\n\n");
}

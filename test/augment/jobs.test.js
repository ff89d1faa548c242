import { appendFileSync, copyFileSync, existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { expect, test } from "vitest";
import { runJob } from "../../src/augment/job.ts";
import { mergeShards } from "../../src/augment/merge.ts";
import { augmentCommand } from "../../src/cli/augment.ts";
import { mergeCommand } from "../../src/cli/merge.ts";
import { run } from "../documents/run.js";
import { expectRefusal, scratchFile } from "../formats/scratch.js";
import { augmented, jobOf } from "./fake.js";

const tableOf = (rows) =>
  `text,label\n${Array.from({ length: rows }, (_, i) => `Open box ${i}.,é${i % 3}\n`).join("")}`;
const TABLE = tableOf(200);
/** Its first output is another original, and its second is that of examples far away. */
function write(text) {
  const i = Number(/\d+/.exec(text)[0]);
  return [`Open box ${i + 1}.`, `Unpack crate ${i % 70}.`, `Undo café box ${i}.`];
}
const FIXTURE = "test/fixtures/shard-v1";

async function shardsOf(input, shards, settings) {
  const paths = Array.from({ length: shards }, (_, i) => `${input}.${i + 1}`);
  for (const [i, output] of paths.entries())
    await runJob(jobOf(input, { write, output, shard: { shard: i + 1, shards }, ...settings }));
  return paths;
}

test.each([
  [200, 1],
  [200, 7],
  [2, 5],
])("%i rows in %i shards merge, in any order, to the unsharded result", async (rows, shards) => {
  const input = scratchFile("a.csv", tableOf(rows));
  const tally = await mergeShards(input, (await shardsOf(input, shards)).reverse(), `${input}.out`);
  const merged = readFileSync(`${input}.out`, "utf8");
  expect(merged).toBe(await augmented("a.csv", tableOf(rows), { write }));
  expect(tally).toEqual({ examples: rows, added: rows, without: 0 });
  expect(new Set(merged.match(/^.*\./gm)).size).toBe(2 * rows);
});

async function interrupted(input) {
  const failing = (text) => (text === "Open box 150." ? undefined : write(text));
  await expect(runJob(jobOf(input, { write: failing }))).rejects.toThrow();
  expect(existsSync(`${input}.out`)).toBe(false);
}

test.each(["", '{"example":150,"vari', '{"example":150,"variants":[]}', "\0\0\0\n"])(
  "a job resumes where it stopped, though its last line is %j",
  async (torn) => {
    const input = scratchFile("a.csv", TABLE);
    await interrupted(input);
    appendFileSync(`${input}.out.partial`, torn);
    const asked = [];
    await runJob(jobOf(input, { write: (text) => asked.push(text) && write(text) }));
    expect([asked[0], asked.length]).toEqual(["Open box 150.", 50]);
    expect(readFileSync(`${input}.out`, "utf8")).toBe(await augmented("a.csv", TABLE, { write }));
    expect(readdirSync(dirname(input))).toEqual(["a.csv", "a.csv.out"]);
  },
);

test("another job's progress is neither used nor lost", async () => {
  const input = scratchFile("a.csv", TABLE);
  await interrupted(input);
  const saved = readFileSync(`${input}.out.partial`);
  await expectRefusal(runJob(jobOf(input, { n: 2 })), "other-job", /another -n/);
  await expectRefusal(runJob(jobOf(input, { model: "test/fixtures/t5-tiny" })), "other-job", /another model/);
  appendFileSync(input, "Shut it.,x\n");
  await expectRefusal(runJob(jobOf(input)), "other-job", /another set of examples/);
  expect(readFileSync(`${input}.out.partial`)).toEqual(saved);
});

test("a merge names what is missing, doubled, foreign, cut short or newer, and writes nothing", async () => {
  const input = scratchFile("a.csv", TABLE);
  const [one, two, three] = await shardsOf(input, 3);
  const [other] = await shardsOf(scratchFile("b.csv", TABLE), 1, { n: 2 });
  const refused = (paths, message, from = input) =>
    expectRefusal(mergeShards(from, paths, `${input}.out`), "bad-shard", message);
  await refused([one, three], /missing: 2\./);
  await refused([one, two, two], /both shard 2/);
  await refused([one, other], /another -n/);
  await refused([input], /not a shard/);
  await refused([one, two, three], /not made from/, scratchFile("c.csv", tableOf(199)));
  await expectRefusal(mergeShards(one, [two, three], "-"), "bad-usage", /examples first/);
  await expectRefusal(mergeShards(input, [one, two, three], two), "output-is-input", /replace/);
  const whole = readFileSync(two, "utf8");
  writeFileSync(two, whole.slice(0, -5));
  await refused([one, two, three], /line 68: .*unfinished/);
  writeFileSync(two, whole.replace('"version":1', '"version":2'));
  await refused([one, two, three], /upgrade/);
  expect(existsSync(`${input}.out`)).toBe(false);
});

test("shards and progress of version 1 are still read", async () => {
  const [input, merged] = [`${FIXTURE}/examples.jsonl`, readFileSync(`${FIXTURE}/merged.jsonl`, "utf8")];
  const { stdout, stderr } = await run(mergeCommand, input, `${FIXTURE}/2.shard`, `${FIXTURE}/1.shard`);
  expect([stdout, stderr]).toEqual([merged, "parakeep: Added 4 to 4 examples.\n"]);
  const output = scratchFile("1.shard", "");
  copyFileSync(`${FIXTURE}/1.shard.partial`, `${output}.partial`);
  await runJob(jobOf(input, { output, shard: { shard: 1, shards: 2 } }));
  expect(readFileSync(output, "utf8")).toBe(readFileSync(`${FIXTURE}/1.shard`, "utf8"));
});

test("the command prints the same format, and refuses mistakes before any work", async () => {
  const input = scratchFile("a.csv", "text,label\nI lost my card today.,lost\n");
  const { stdout } = await run(augmentCommand, input, "-n", "2", "--threads", "1");
  expect(stdout).toMatch(/^text,label\nI lost my card today\.,lost\n(?:.+,lost\n){1,2}$/);
  const refused = (...args) => run(augmentCommand, ...args, "--model", "nowhere");
  await expectRefusal(refused(input, "-o", input), "output-is-input", /replace/);
  await expectRefusal(refused(input, "-o", `${input}.d/out`), "cannot-write", /folder does not exist/);
  await expectRefusal(refused(input, "--shard", "1/2"), "bad-usage", /--output/);
  await expectRefusal(refused("-"), "bad-usage", /save standard input/);
  await expect(refused(input, "--shard", "0/2")).rejects.toThrow(/from 1 to n/);
  await expect(refused(input, "-n", "51")).rejects.toThrow(/1 to 50/);
});

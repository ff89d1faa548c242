import { afterEach, expect, test, vi } from "vitest";
import { actionsCommand } from "../../src/cli/actions.ts";
import { expectRefusal } from "../formats/scratch.js";

afterEach(() => vi.restoreAllMocks());

async function run(...args) {
  const write = vi.spyOn(process.stdout, "write").mockReturnValue(true);
  await actionsCommand().exitOverride().parseAsync(args, { from: "user" });
  return write.mock.calls.join("");
}

test("--json gives the source's words as typed, with K or P for each", async () => {
  expect(JSON.parse(await run("Don't e-mail {name} 3.5 times!", "don't write to {name} one time", "--json"))).toEqual({
    words: ["Don't", "e-mail", "{name}", "3.5", "times"],
    actions: ["K", "P", "K", "P", "P"],
  });
});

test("the example in --help is real output", async () => {
  let help = "";
  actionsCommand()
    .configureOutput({ writeOut: (text) => (help += text) })
    .outputHelp();
  const [, source, target, shown] = help.match(/actions "(.*)" "(.*)"\n([^$]*)/);
  expect(await run(source, target)).toBe(shown.replace(/^ {2}/gm, ""));
});

test("a side without words is refused", async () => {
  await expectRefusal(run("?!", "Hello"), "empty-input", /source has no words/);
  await expectRefusal(run("Hello", ""), "empty-input", /target has no words/);
});

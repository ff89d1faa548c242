import { execFileSync } from "node:child_process";
import { chmodSync, linkSync, lstatSync, readdirSync, readFileSync, statSync, symlinkSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { afterEach, describe, expect, test, vi } from "vitest";
import { refuseOverwrite, writeFileAtomic } from "../../src/formats/atomic.ts";
import { expectRefusal, scratchFile, scratchFolder } from "./scratch.js";

const read = (path) => readFileSync(path, "utf8");
const posix = test.skipIf(process.platform === "win32");
afterEach(() => vi.restoreAllMocks());

describe("writeFileAtomic", () => {
  const long = "x".repeat(70_000);
  test.each([
    ["a string", "é\n", "é\n"],
    ["nothing", [], ""],
    ["bytes", Uint8Array.of(104, 105), "hi"],
    ["strings and bytes in order", ["a", Buffer.from("b"), long, "c"], `ab${long}c`],
  ])("writes %s", async (_, data, expected) => {
    const path = scratchFile("out", "old");
    await writeFileAtomic(path, data);
    expect(read(path)).toBe(expected);
    expect(readdirSync(dirname(path))).toEqual(["out"]);
  });

  test("keeps the old file until the end, and after a failure", async () => {
    const path = scratchFile("out", "old");
    async function* failing() {
      yield long;
      expect(read(path)).toBe("old");
      throw new Error("The model failed");
    }
    await expect(writeFileAtomic(path, failing())).rejects.toThrow("The model failed");
    expect(read(path)).toBe("old");
    expect(readdirSync(dirname(path))).toEqual(["out"]);
  });

  test.each([
    ["gone/out", /its folder does not exist/],
    ["file/out", /is a file, not a folder/],
    [".", /it is a folder/],
    ["n".repeat(300), /too long/],
  ])("refuses a bad path before any work is done (%#)", async (name, message) => {
    const work = vi.fn();
    const path = join(dirname(scratchFile("file", "")), name);
    await expectRefusal(writeFileAtomic(path, { [Symbol.iterator]: work }), "cannot-write", message);
    expect(work).not.toHaveBeenCalled();
  });

  test.skipIf(process.getuid?.() === 0)("refuses a read-only file", async () => {
    const path = scratchFile("out", "old");
    chmodSync(path, 0o444);
    await expectRefusal(writeFileAtomic(path, "new"), "cannot-write", /permission/);
  });

  posix("keeps a private file private", async () => {
    const path = scratchFile("out", "old");
    chmodSync(path, 0o600);
    await writeFileAtomic(path, "new");
    expect(statSync(path).mode & 0o777).toBe(0o600);
  });

  posix.each(["old", "not-yet"])("writes through a link to %s", async (name) => {
    const folder = dirname(scratchFile("old", "old"));
    symlinkSync(name, join(folder, "link"));
    await writeFileAtomic(join(folder, "link"), "new");
    expect(read(join(folder, name))).toBe("new");
    expect(lstatSync(join(folder, "link")).isSymbolicLink()).toBe(true);
  });

  posix("writes into a named pipe", async () => {
    const path = join(scratchFolder(), "pipe");
    execFileSync("mkfifo", [path]);
    const [received] = await Promise.all([readFile(path, "utf8"), writeFileAtomic(path, ["a", "b"])]);
    expect(received).toBe("ab");
  });

  test.each(["-", "/dev/stdout"])("takes %s for standard output", async (path) => {
    const write = vi.spyOn(process.stdout, "write").mockImplementation((_, done) => done());
    await writeFileAtomic(path, ["a", "b"]);
    expect(write.mock.calls.map(([chunk]) => chunk)).toEqual(["a", "b"]);
  });

  test("removes its temporary file when interrupted, and passes the signal on", async () => {
    const folder = scratchFolder();
    const kill = vi.spyOn(process, "kill").mockReturnValue(true);
    function* interrupted() {
      yield "a";
      expect(readdirSync(folder)).toHaveLength(1);
      process.emit("SIGHUP", "SIGHUP");
      expect(readdirSync(folder)).toEqual([]);
      throw new Error("Ended");
    }
    await expect(writeFileAtomic(join(folder, "out"), interrupted())).rejects.toThrow("Ended");
    expect(kill).toHaveBeenCalledWith(process.pid, "SIGHUP");
  });

  test("finishes when the program handles the signal itself", async () => {
    const path = scratchFile("out", "old");
    const kill = vi.spyOn(process, "kill").mockReturnValue(true);
    process.once("SIGHUP", () => {});
    function* interrupted() {
      process.emit("SIGHUP", "SIGHUP");
      yield "new";
    }
    await writeFileAtomic(path, interrupted());
    expect(read(path)).toBe("new");
    expect(kill).not.toHaveBeenCalled();
    expect(process.listenerCount("SIGHUP")).toBe(0);
  });
});

describe("refuseOverwrite", () => {
  posix("knows an input under any name", async () => {
    const input = scratchFile("in", "");
    linkSync(input, `${input}.hard`);
    symlinkSync(input, `${input}.soft`);
    for (const output of [input, `${dirname(input)}/./in`, `${input}.hard`, `${input}.soft`]) {
      await expectRefusal(refuseOverwrite(output, ["gone", input]), "output-is-input", /would replace the input/);
    }
  });

  test("allows a new file, another file and a device", async () => {
    const input = scratchFile("in", "");
    await refuseOverwrite(`${input}.new`, [input]);
    await refuseOverwrite(scratchFile("in", ""), [input]);
    await refuseOverwrite("/dev/null", ["/dev/null"]);
  });
});

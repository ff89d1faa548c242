import { truncateSync } from "node:fs";
import { PassThrough } from "node:stream";
import { gzipSync } from "node:zlib";
import fc from "fast-check";
import { afterEach, describe, expect, test, vi } from "vitest";
import { readLines, readText } from "../../src/formats/decode.ts";
import { expectRefusal, scratchFile, scratchFolder } from "./scratch.js";

const bytes = (latin1) => Buffer.from(latin1, "latin1");
const encoders = {
  "UTF-8": (text) => Buffer.from(text),
  "UTF-8 with a mark": (text) => Buffer.from(`\uFEFF${text}`),
  "UTF-16LE with a mark": (text) => Buffer.from(`\uFEFF${text}`, "utf16le"),
  "UTF-16BE with a mark": (text) => Buffer.from(`\uFEFF${text}`, "utf16le").swap16(),
};

async function collect(lines) {
  const all = [];
  for await (const line of lines) all.push(line);
  return all;
}

const useStandardInput = (stream) => vi.spyOn(process, "stdin", "get").mockReturnValue(stream);
afterEach(() => vi.restoreAllMocks());

describe("readText", () => {
  const text = "The café serves 寿司 🍣 \uFFFD.\r\nIt’s open every day.\n";
  test.each(
    Object.entries({
      ...encoders,
      "UTF-16LE": (text) => Buffer.from(text, "utf16le"),
      "UTF-16BE": (text) => Buffer.from(text, "utf16le").swap16(),
    }),
  )("reads %s and keeps its line ends", async (_, encode) => {
    expect(await readText(scratchFile("a.txt", encode(text)))).toBe(text);
  });

  test("reads Windows-1252 as itself, not as Latin-1", async () => {
    const path = scratchFile("a.txt", bytes("Plain.\n\x93Caf\xE9\x85\x94 \x96 \x805, it\x92s \x8Akoda\x99, c\x9Cur"));
    expect(await readText(path)).toBe("Plain.\n“Café…” – €5, it’s Škoda™, cœur");
  });

  test.each([
    ["a workbook", bytes("PK\x03\x04\x14\0"), "unsupported-format", /Excel workbook \(\.xlsx\).*CSV/],
    ["a PDF", "%PDF-1.7\n", "unsupported-format", /PDF/],
    ["gzip", gzipSync("Hello."), "unsupported-format", /gzip/],
    ["an image", bytes("\x89PNG\r\n\x1A\n\0\0\0\rIHDR"), "unsupported-format", /binary/],
    ["UTF-32", bytes("\xFF\xFE\0\0a\0\0\0"), "unsupported-format", /UTF-32/],
    ["a zero byte", "One.\r\nT\0wo.", "bad-encoding", /line 2: .*zero byte/],
    ["Windows-1252 after UTF-8", bytes("caf\xC3\xA9\nok\ncaf\xE9\n"), "bad-encoding", /line 3: .*mixes/],
    ["UTF-8 after Windows-1252", bytes("caf\xE9\ncaf\xC3\xA9\n"), "bad-encoding", /line 2: .*mixes/],
    ["UTF-8 that is cut short", bytes("caf\xC3\xA9 \xE2\x80"), "bad-encoding", /line 1: .*damaged/],
    ["UTF-16 that is cut short", bytes("\xFF\xFEa\0\n\0b"), "bad-encoding", /line 2: .*cut short/],
    ["half a character in UTF-16", bytes("\xFF\xFEa\0\x3D\xD8b\0"), "bad-encoding", /line 1: .*damaged/],
    ["Windows-1251", bytes("Hi\n\xCF\xF0\xE8\xE2\xE5\xF2"), "bad-encoding", /line 2: the encoding is not/],
    ["Mac Roman", bytes("I don\xD5t know"), "bad-encoding", /the encoding is not/],
    ["Shift JIS", bytes("\x83\x65\x83\x58\x83\x67\x81\x42"), "bad-encoding", /the encoding is not/],
  ])("refuses %s", (_, contents, code, message) => expectRefusal(readText(scratchFile("a", contents)), code, message));

  test("names why a path cannot be read", async () => {
    await expectRefusal(readText(scratchFolder()), "cannot-read", /is a folder/);
    await expectRefusal(readText(`${scratchFolder()}/gone.txt`), "cannot-read", /gone\.txt: there is no such file/);
  });

  test("refuses a file over the limit without reading it", async () => {
    const path = scratchFile("a.txt", "");
    truncateSync(path, 257 * 2 ** 20);
    await expectRefusal(readText(path), "file-too-large", /256 MB/);
  });
});

describe("readLines", () => {
  test.each([
    ["", []],
    ["\n", [""]],
    ["a\n\n b \r\nc\rd", ["a", "", " b ", "c", "d"]],
    ["\uFEFFa\n\uFEFFb\n", ["a", "b"]],
  ])("splits %j", async (text, lines) => {
    expect(await collect(readLines(scratchFile("a.txt", text)))).toEqual(lines);
  });

  test("yields a typed line before the next one is there", async () => {
    const keyboard = new PassThrough();
    useStandardInput(keyboard);
    const lines = readLines("-")[Symbol.asyncIterator]();
    keyboard.write("a\n");
    expect((await lines.next()).value).toBe("a");
    keyboard.write("é\r");
    expect((await lines.next()).value).toBe("é");
    keyboard.end("\nc");
    expect((await lines.next()).value).toBe("c");
    expect((await lines.next()).done).toBe(true);
  });

  test("gives the same lines wherever the chunks end", async () => {
    const line = fc.string({ unit: "binary" }).map((text) => text.replace(/[\0\r\n\uFEFF]/g, ""));
    const property = fc.asyncProperty(
      fc.array(line, { maxLength: 20 }),
      fc.constantFrom("\n", "\r\n", "\r"),
      fc.constantFrom(...Object.values(encoders)),
      fc.integer({ min: 1, max: 40 }),
      async (lines, end, encode, size) => {
        const whole = encode(lines.map((line) => line + end).join(""));
        const count = Math.ceil(whole.length / size);
        useStandardInput(Array.from({ length: count }, (_, at) => whole.subarray(at * size, (at + 1) * size)));
        expect(await collect(readLines("-"))).toEqual(lines);
      },
    );
    await fc.assert(property, { seed: 1, numRuns: 200 });
  });
});

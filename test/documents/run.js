import { vi } from "vitest";

/** Runs a command in this process, and gives what it printed. */
export async function run(command, ...args) {
  const printed = { stdout: "", stderr: "" };
  const spies = Object.keys(printed).map((name) =>
    vi.spyOn(process[name], "write").mockImplementation((text, done) => {
      printed[name] += text;
      done?.();
      return true;
    }),
  );
  try {
    await command().exitOverride().parseAsync(args, { from: "user" });
    return printed;
  } finally {
    for (const spy of spies) spy.mockRestore();
  }
}

const utf16 = (text) => Buffer.from(text, "utf16le");

/** Ways to save a text, whose characters outside ASCII are "é" and "’". */
export const SAVERS = Object.entries({
  "UTF-8": (text) => Buffer.from(text),
  "UTF-8 with a mark": (text) => Buffer.from(`\uFEFF${text}`),
  "UTF-16": (text) => utf16(`\uFEFF${text}`),
  "UTF-16 without a mark": utf16,
  "UTF-16, big end first": (text) => utf16(`\uFEFF${text}`).swap16(),
  "Windows-1252": (text) => Buffer.from(text.replaceAll("’", "\x92"), "latin1"),
});

#!/usr/bin/env node
import { CommanderError } from "commander";
import { InputError, messageOf } from "../errors.ts";
import { runProgram } from "./program.ts";

// A reader that has had enough, as `head` does, is no failure. A command that listens too has a file to finish.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code === "EPIPE" && process.stdout.listenerCount("error") > 1) return;
  if (error.code !== "EPIPE") process.stderr.write(`parakeep: cannot write the output: ${error.message}\n`);
  process.exit(error.code === "EPIPE" ? 0 : 1);
});

try {
  await runProgram(process.argv.slice(2));
} catch (error) {
  // Commander has printed its own message.
  if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : 2;
  else {
    const isMistake = error instanceof InputError;
    const detail = !isMistake && process.env.PARAKEEP_DEBUG && error instanceof Error ? error.stack : messageOf(error);
    // Exits, as an open standard input would otherwise keep it waiting.
    process.stderr.write(`parakeep: ${detail}\n`, () => process.exit(isMistake ? 2 : 1));
  }
}

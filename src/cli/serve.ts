import { Command } from "commander";
import { wholeNumber } from "./flags.ts";
import { type LoadFlags, withLoadFlags } from "./model-flags.ts";

type Flags = LoadFlags & { port: number; host: string; quiet?: true };

const EXAMPLES = `
Environment:
  PARAKEEP_TOKEN  a bearer token that the API then asks for; a host other than loopback needs one

Examples:
  $ parakeep serve
  $ curl localhost:7272/v1/paraphrase -d '{"text": "How can I improve my English?", "change": ["improve"]}'`;

export function serveCommand(): Command {
  return withLoadFlags(
    new Command("serve")
      .description("run the editor and the HTTP API")
      .option("--port <n>", "the port, or 0 for any free one", wholeNumber(0, 65535), 7272)
      .option("--host <address>", "the address to listen on", "127.0.0.1")
      .option("--quiet", "do not print the address"),
  )
    .addHelpText("after", EXAMPLES)
    .action(run);
}

async function run({ host, port, quiet, model, threads, workers, device }: Flags): Promise<void> {
  const { startServer } = await import("../server/server.ts");
  const server = await startServer({
    host,
    port,
    token: process.env.PARAKEEP_TOKEN || undefined,
    load: { model, threads, workers, device },
    log: (message) => process.stderr.write(`parakeep: ${message}\n`),
  });
  // A second Ctrl-C finds no listener, and so ends the process at once.
  const stopped = new Promise((resolve) => process.on("SIGTERM", resolve).once("SIGINT", resolve));
  if (!quiet) process.stdout.write(`The editor and the API are at ${server.url}\n`);
  await stopped;
  await server.drain();
}

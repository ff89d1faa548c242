// The process that runs the model. Its one argument is the options of `Paraphraser.load`, as JSON.
import { Paraphraser } from "../library/paraphraser.ts";
import { type Failure, failureOf, type Reply, takeOrders } from "./calls.ts";

export type WorkerMessage = Reply | { readonly loaded: true } | { readonly unloadable: Failure };

// A message can fail to go only if the server has gone, and then this process ends too.
const send = (message: WorkerMessage) => process.send!(message, () => {});
process.on("disconnect", () => process.exit());
if (!process.connected) process.exit();

// Terminals and service managers signal every process at once, and the server needs this one in order to drain.
for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => {});

const loading = Paraphraser.load(JSON.parse(process.argv[2]!));
process.on("message", takeOrders(loading, send));
loading.then(
  () => {
    // Loading leaves two copies of the weights behind, which would otherwise still be there when work arrives.
    setImmediate(() => gc!());
    send({ loaded: true });
  },
  (error: unknown) => send({ unloadable: failureOf(error) }),
);

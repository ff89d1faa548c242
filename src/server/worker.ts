// The process that runs the server's model.
import { freeAfterLoading, joinParent, tellParent } from "../library/model-process.ts";
import { Paraphraser } from "../library/paraphraser.ts";
import { type Failure, failureOf, type Reply, takeOrders } from "./calls.ts";

export type WorkerMessage = Reply | { readonly loaded: true } | { readonly unloadable: Failure };

const send: (message: WorkerMessage) => void = tellParent;

const loading = Paraphraser.load(joinParent());
process.on("message", takeOrders(loading, send));
loading.then(
  () => {
    freeAfterLoading();
    send({ loaded: true });
  },
  (error: unknown) => send({ unloadable: failureOf(error) }),
);

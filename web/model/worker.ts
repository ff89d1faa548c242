// The web worker that runs the model. Its first message names the model's folder, and the rest are orders.
import { Paraphraser } from "parakeep/browser";
import { messageOf } from "../../src/errors.ts";
import { type Reply, takeOrders } from "../../src/server/calls.ts";
import type { Loading } from "./connection.ts";

const send = (message: Reply | Loading) => postMessage(message);

self.onmessage = ({ data: { model } }: MessageEvent<{ model: string }>) => {
  const onProgress = (bytes: number, total: number | undefined) => send({ stage: "downloading", bytes, total });
  const loading = Paraphraser.load({ model, onProgress });
  loading.then(
    () => send({ stage: "ready" }),
    (error: unknown) => send({ stage: "failed", message: messageOf(error) }),
  );
  const take = takeOrders(loading, send);
  self.onmessage = ({ data }) => take(data);
};

import { Calls, type Reply } from "../../src/server/calls.ts";
import type { Connect, Loading } from "./connection.ts";

export const connect: Connect = ({ onLoading }) => {
  const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  const calls = new Calls((order) => worker.postMessage(order));
  worker.postMessage({ model: new URL("model", document.baseURI).href });
  onLoading({ stage: "downloading", bytes: 0, total: undefined });
  worker.onmessage = ({ data }: MessageEvent<Reply | Loading>) =>
    "id" in data ? calls.receive(data) : onLoading(data);
  worker.onerror = (event) => {
    const message = event.message || "This browser could not start the model’s worker.";
    calls.end(new Error(message));
    onLoading({ stage: "failed", message });
  };
  return { privacy: "Your text stays in this browser", answer: calls.answer, close: () => worker.terminate() };
};

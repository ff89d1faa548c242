// What the result pane shows when it has no result to show.
import { InputError, messageOf } from "../../src/errors.ts";
import type { Model } from "../model/use-model.ts";
import { Button } from "./button.tsx";
import { Icon } from "./icon.tsx";

export const Welcome = () => (
  <div class="welcome">
    <p class="lead">Your rewording appears here as you type.</p>
    <dl>
      <dt>
        <span class="keep">Keep</span>
      </dt>
      <dd>Click a word once, and it stays as you typed it.</dd>
      <dt>
        <span class="change">Change</span>
      </dt>
      <dd>Click again, and it is put another way.</dd>
      <dt>Optional</dt>
      <dd>Leave it unmarked, and the model decides.</dd>
    </dl>
  </div>
);

const megabytes = (bytes: number) => Math.round(bytes / 1e6);

function Download({ bytes, total }: { bytes: number; total: number | undefined }) {
  const isWhole = bytes === total;
  const amount = total === undefined ? `${megabytes(bytes)} MB` : `${megabytes(bytes)} of ${megabytes(total)} MB`;
  return (
    <div class="notice">
      <p class="lead" role="status">
        {isWhole ? "Starting the model…" : "Downloading the model…"}
      </p>
      <progress aria-label="The model’s download" max={total} value={total === undefined ? undefined : bytes} />
      <p class="hint">{amount}. You can write and mark words meanwhile.</p>
    </div>
  );
}

const Failure = ({ title, message, retry }: { title: string; message: string; retry(): void }) => (
  <div class="notice failure" role="alert">
    <p class="lead">
      <Icon name="warning" />
      {title}
    </p>
    <p>{message}</p>
    <Button class="chip" onClick={retry}>
      Try again
    </Button>
  </div>
);

function TokenForm({ hasToken, retry }: Model) {
  function onSubmit(event: SubmitEvent): void {
    event.preventDefault();
    retry(String(new FormData(event.currentTarget as HTMLFormElement).get("token")));
  }
  return (
    <form class="notice" onSubmit={onSubmit}>
      <p class="lead" role="alert">
        <Icon name="lock" />
        {hasToken ? "That token is wrong" : "This server needs a token"}
      </p>
      <p class="hint">Ask whoever runs it. The token is forgotten when you close or reload this page.</p>
      <div class="row">
        <input
          name="token"
          type="password"
          aria-label="Token"
          autocomplete="current-password"
          pattern="[!-~]+"
          required
        />
        <button type="submit" class="primary">
          Use token
        </button>
      </div>
    </form>
  );
}

/** Whatever stands between the writer and a result, if anything does. */
export function obstacleOf(model: Model) {
  const { loading, failure, retry } = model;
  if (loading.stage === "downloading") return <Download {...loading} />;
  if (loading.stage === "failed")
    return <Failure title="The model did not load" message={loading.message} retry={retry} />;
  if (failure instanceof InputError && failure.code === "unauthorized") return <TokenForm {...model} />;
  return failure ? <Failure title="Could not reword this" message={messageOf(failure)} retry={retry} /> : undefined;
}

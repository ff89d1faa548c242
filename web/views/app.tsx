import { useState } from "preact/hooks";
import { useHistory } from "../draft/history.ts";
import { isLine } from "../draft/lines.ts";
import { useModel } from "../model/use-model.ts";
import { Controls } from "./controls.tsx";
import { Icon } from "./icon.tsx";
import { Result } from "./result.tsx";
import { Source } from "./source.tsx";
import { Why } from "./why.tsx";

export function App() {
  const history = useHistory();
  const { draft, edit } = history;
  const model = useModel(draft);
  const { parts } = model;
  // The sentence that was last touched, on either side, by a place in the source.
  const [place, setPlace] = useState(0);
  const current = Math.max(
    0,
    parts.findLastIndex(({ start }) => start <= place),
  );
  const part = parts[current];

  return (
    <>
      <header class="masthead">
        <img src="icon.svg" alt="" width="32" height="32" />
        <h1>Parakeep</h1>
        <p class="tagline">Reword anything, word by word.</p>
        <p class="privacy">
          <Icon name="lock" />
          {model.connection.privacy}
        </p>
      </header>
      <main>
        <div class="card">
          <Controls {...history} />
          <div class="panes">
            <Source draft={draft} edit={edit} onPlace={setPlace} />
            <Result draft={draft} edit={edit} model={model} onPlace={setPlace} />
          </div>
        </div>
        {part && (isLine(part) || (!model.failure && model.loading.stage === "ready")) && (
          <Why
            part={part}
            index={current}
            count={parts.length}
            hasStrength={draft.strength !== undefined}
            onStep={(to) => setPlace(parts[to]!.start)}
          />
        )}
      </main>
    </>
  );
}

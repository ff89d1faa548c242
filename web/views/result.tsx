import { useEffect, useState } from "preact/hooks";
import { within } from "../../src/text/find.ts";
import { findWords } from "../../src/text/words.ts";
import type { Draft, Edit, Pick } from "../draft/draft.ts";
import { isLine, type Line } from "../draft/lines.ts";
import { notesOn, notesOutside } from "../draft/notes.ts";
import { woven } from "../draft/woven.ts";
import type { Model } from "../model/use-model.ts";
import { Alternatives, type Opened } from "./alternatives.tsx";
import { announce } from "./announce.ts";
import { arrowsAmong } from "./arrows.ts";
import { Copy } from "./copy.tsx";
import { Icon } from "./icon.tsx";
import { Sentence } from "./sentence.tsx";
import { obstacleOf, Welcome } from "./states.tsx";

interface Props {
  draft: Draft;
  edit: Edit;
  model: Model;
  onPlace(place: number): void;
}

const changedIn = ({ text, marks }: Draft, line: Line): string[] =>
  within(marks, line)
    .filter(({ action }) => action === "change")
    .flatMap(({ start, end }) => findWords(text.slice(start, end)).map((word) => word.text));

export function Result({ draft, edit, model, onPlace }: Props) {
  const { parts, isDone } = model;
  const [lastOpened, setOpened] = useState<Opened>();
  const lines = parts.filter(isLine);
  const isShown = ({ line }: Opened) => lines.some(({ key, text }) => key === line.key && text === line.text);
  const opened = lastOpened && isShown(lastOpened) ? lastOpened : undefined;
  const obstacle = obstacleOf(model);
  const isEmpty = draft.text.trim() === "";
  const output = isDone && !isEmpty ? woven(draft.text, parts, ({ text }) => text).join("") : undefined;
  const notes = isEmpty ? [] : [...lines.flatMap(notesOn), ...notesOutside(draft, parts)];

  useEffect(() => {
    if (output) announce(["The rewording is ready.", ...notes.map(({ what }) => what)].join(" "));
  }, [output === undefined]);

  const pick = ({ key }: Line, choice: Pick) => edit({ picks: { ...draft.picks, [key]: choice } });
  function step(line: Line, index: number): void {
    pick(line, { index });
    announce(`Version ${index + 1} of ${line.versions.length}: ${line.versions[index]}`);
  }
  function swap({ line, word, anchor }: Opened, text: string): void {
    pick(line, { index: line.index, text: line.text.slice(0, word.start) + text + line.text.slice(word.end) });
    // The word's element may not outlive the swap, so the focus goes to whichever then has its place.
    const sentence = anchor.closest(".sentence")!;
    anchor.focus();
    requestAnimationFrame(() => sentence.querySelectorAll<HTMLElement>(".word")[line.words.indexOf(word)]?.focus());
  }

  return (
    <section class="pane result" aria-labelledby="result-title">
      <header>
        <h2 id="result-title">Rewording</h2>
        {!isDone && !obstacle && (
          <span class="hint working">
            <span class="spinner" />
            {parts.length > 1 ? `${lines.length} of ${parts.length} sentences` : "Working"}
          </span>
        )}
        <Copy text={output} />
      </header>
      {obstacle}
      {isEmpty && !obstacle && <Welcome />}
      {!isEmpty && (!obstacle || lines.length > 0) && (
        <>
          {/* biome-ignore lint/a11y/noStaticElementInteractions: it only passes the focus among its buttons */}
          <div class="prose output" aria-busy={!isDone} onKeyDown={arrowsAmong(".word")}>
            {woven(draft.text, parts, (part, i) =>
              isLine(part) ? (
                <Sentence
                  line={part}
                  number={i + 1}
                  open={opened?.line.start === part.start ? opened.word : undefined}
                  onStep={(index) => step(part, index)}
                  onOpen={(word, anchor) => setOpened({ line: part, word, anchor })}
                  onFocus={() => onPlace(part.start)}
                />
              ) : (
                <span class="pending">{part.text}</span>
              ),
            )}
          </div>
          {notes.length > 0 && (
            <ul class="notes" aria-label="Notes">
              {notes.map(({ what, why }, i) => (
                <li key={i}>
                  <Icon name="warning" />
                  <span>
                    <strong>{what}</strong> {why}
                  </span>
                </li>
              ))}
            </ul>
          )}
          <footer>
            <p class="legend">
              <span class="new">Changed</span> <span class="kept">Kept</span>
            </p>
            <p class="hint">Click a word for alternatives.</p>
          </footer>
        </>
      )}
      {opened && (
        <Alternatives
          key={`${opened.line.start} ${opened.word.start}`}
          {...opened}
          answer={model.connection.answer}
          banned={changedIn(draft, opened.line)}
          onChoose={(text) => swap(opened, text)}
          onClose={() => setOpened(undefined)}
        />
      )}
    </section>
  );
}

import { useState } from "preact/hooks";
import { type Line, type OutputWord, runsOf } from "../draft/lines.ts";
import { notesOn } from "../draft/notes.ts";
import { woven } from "../draft/woven.ts";
import { Icon } from "./icon.tsx";
import { Stepper } from "./stepper.tsx";

interface Props {
  line: Line;
  /** From 1. */
  number: number;
  /** The word whose alternatives are open. */
  open: OutputWord | undefined;
  onStep(index: number): void;
  onOpen(word: OutputWord, anchor: HTMLElement): void;
  onFocus(): void;
}

const SAID = { same: "", new: ", changed", kept: ", kept" };

/** One sentence of the result. It is one tab stop, and the arrow keys move among its words. */
export function Sentence({ line, number, open, onStep, onOpen, onFocus }: Props) {
  const [stop, setStop] = useState(0);
  function onKeyDown(event: KeyboardEvent): void {
    if (event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    (event.currentTarget as HTMLElement).click();
  }
  const drawWord = (word: OutputWord) => (
    // biome-ignore lint/a11y/useSemanticElements: a line may break between a button and its punctuation
    <span
      role="button"
      class="word"
      tabIndex={word === (line.words[stop] ?? line.words[0]) ? 0 : -1}
      aria-label={word.text + SAID[word.state]}
      aria-haspopup="dialog"
      aria-expanded={word.start === open?.start}
      onFocus={() => setStop(line.words.indexOf(word))}
      onKeyDown={onKeyDown}
      onClick={({ currentTarget }) => onOpen(word, currentTarget)}
    >
      {word.text}
    </span>
  );
  return (
    // biome-ignore lint/a11y/useSemanticElements: a fieldset cannot flow in a paragraph
    <span class="sentence" role="group" aria-label={`Sentence ${number}: ${line.text}`} onFocusIn={onFocus}>
      <span class="words">
        {woven(line.text, runsOf(line), (run) => (
          <span class={run.state}>{woven(line.text, run.words, drawWord, run)}</span>
        ))}
      </span>
      {notesOn(line).length > 0 && (
        <span class="flag" role="img" aria-label="See the note below">
          <Icon name="warning" />
        </span>
      )}
      {line.versions.length > 1 && (
        <Stepper
          name={`version of sentence ${number}`}
          index={line.index}
          count={line.versions.length}
          onStep={onStep}
        />
      )}
    </span>
  );
}

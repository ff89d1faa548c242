import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Action } from "../../src/actions/action.ts";
import type { Span } from "../../src/text/span.ts";
import { findWords } from "../../src/text/words.ts";
import { type Draft, type Edit, EXAMPLES } from "../draft/draft.ts";
import { actionOf, follow, NAMES, NEXT, targetOf, withAction } from "../draft/marks.ts";
import { announce } from "./announce.ts";
import { Button } from "./button.tsx";
import { Mirror } from "./source-mirror.tsx";
import { usePointer } from "./source-pointer.ts";

const SHORTCUT = /Mac|iPhone|iPad/.test(navigator.userAgent) ? "⌘ Return" : "Ctrl+Enter";

export function Source({ draft, edit, onPlace }: { draft: Draft; edit: Edit; onPlace(place: number): void }) {
  const { text, marks } = draft;
  const area = useRef<HTMLTextAreaElement>(null);
  const words = useMemo(() => findWords(text), [text]);
  const [selection, setSelection] = useState<Span>();
  const target = selection && targetOf(selection, words, marks);
  const describe = (span: Span, action: Action) => `${NAMES[action]}: ${text.slice(span.start, span.end)}.`;

  function mark(selected: Span, chosen?: Action): void {
    const span = targetOf(selected, words, marks);
    if (!span) return;
    const action = chosen ?? NEXT[actionOf(span, marks)];
    edit({ marks: withAction(marks, span, action, words) });
    setSelection(selected);
    onPlace(span.start);
    announce(describe(span, action));
  }
  const { hovered, handlers } = usePointer(words, mark);
  const selected = () => ({ start: area.current!.selectionStart, end: area.current!.selectionEnd });
  const track = () => setSelection(selected());

  function onInput(): void {
    const { value, selectionEnd } = area.current!;
    edit({ text: value, marks: follow(marks, text, value, selectionEnd) }, "typing");
    track();
    onPlace(selectionEnd);
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    mark(selected());
  }

  /** Puts the caret in the text, unless that would cover the page with a phone's keyboard. */
  function invite(): void {
    if (!matchMedia("(pointer: coarse)").matches) area.current!.focus();
  }
  useEffect(invite, []);

  function replace(next: Pick<Draft, "text" | "marks">): void {
    edit({ text: next.text, marks: next.marks, picks: {} });
    setSelection(undefined);
    onPlace(0);
    // The button that was pressed goes away.
    invite();
  }

  return (
    <section class="pane source" aria-labelledby="source-title">
      <header>
        <h2 id="source-title">Your text</h2>
        {marks.length > 0 && <Button onClick={() => replace({ text, marks: [] })}>Clear marks</Button>}
        {text !== "" && <Button onClick={() => replace({ text: "", marks: [] })}>Clear text</Button>}
      </header>
      <div class="field">
        <Mirror text={text} words={words} marks={marks} hovered={hovered} />
        {/* Spelling is not checked, since some browsers send the text away for it. */}
        <textarea
          ref={area}
          class={hovered ? "prose over-word" : "prose"}
          value={text}
          placeholder="Type or paste a paragraph…"
          spellcheck={false}
          aria-label="Text to reword"
          aria-describedby="source-marks source-hint"
          {...{ ...handlers, onInput, onKeyDown, onSelect: track, onKeyUp: track }}
        />
      </div>
      <p id="source-marks" hidden>
        {marks.map((mark) => describe(mark, mark.action)).join(" ")}
      </p>
      {text === "" ? (
        <footer>
          <p id="source-hint" class="hint">
            Or start from an example:
          </p>
          <div class="examples">
            {EXAMPLES.map((example) => (
              <Button key={example.title} class="chip" onClick={() => replace(example)}>
                {example.title}
              </Button>
            ))}
          </div>
        </footer>
      ) : (
        <footer>
          <fieldset class="actions" aria-label="Mark the word at the caret, or the selection">
            {(["optional", "keep", "change"] as const).map((action) => (
              <Button
                key={action}
                pressed={target !== undefined && actionOf(target, marks) === action}
                onClick={target && (() => mark(selection, action))}
              >
                <span class={action}>{NAMES[action]}</span>
              </Button>
            ))}
          </fieldset>
          <p id="source-hint" class="hint">
            Click a word to cycle, or drag across a phrase.<span class="for-keys"> By keyboard: {SHORTCUT}.</span>
          </p>
        </footer>
      )}
    </section>
  );
}

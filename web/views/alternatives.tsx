import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { messageOf } from "../../src/errors.ts";
import type { Alternative } from "../../src/paraphraser/alternatives.ts";
import type { Answer } from "../../src/server/calls.ts";
import { stemOf } from "../../src/text/stem.ts";
import { findWords } from "../../src/text/words.ts";
import type { Line, OutputWord } from "../draft/lines.ts";
import { arrowsAmong } from "./arrows.ts";
import { Button } from "./button.tsx";

export type Opened = { readonly line: Line; readonly word: OutputWord; readonly anchor: HTMLElement };

interface Props extends Opened {
  answer: Answer;
  /** The sentence's words that are marked Change, which must not come back this way. */
  banned: readonly string[];
  onChoose(text: string): void;
  onClose(): void;
}

const COUNT = 8;
const KEPT = "You marked this Keep. Clear the mark to see alternatives.";

/** The list, or what to say in its place; undefined while it is fetched. */
function useAlternatives({ line, word, answer, banned }: Props): string[] | string | undefined {
  const [found, setFound] = useState<string[] | string | undefined>(word.state === "kept" ? KEPT : undefined);
  useEffect(() => {
    if (word.state === "kept") return;
    const controller = new AbortController();
    const stems = new Set(banned.map(stemOf));
    const body = { text: line.text, word: { start: word.start, end: word.end }, n: COUNT };
    answer({ method: "alternatives", body }, controller.signal)
      .then((json) => {
        const texts = (JSON.parse(json).alternatives as Alternative[]).map(({ text }) => text);
        const allowed = texts.filter((text) => !findWords(text).some((part) => stems.has(stemOf(part.text))));
        setFound(allowed.length > 0 ? allowed : "Nothing else fits here.");
      })
      .catch((error: unknown) => setFound(messageOf(error)));
    return () => controller.abort();
  }, []);
  return found;
}

/** A popover of substitutes for one word. Give it a new `key` for another word. */
export function Alternatives(props: Props) {
  const { word, anchor, onChoose, onClose } = props;
  const found = useAlternatives(props);
  const box = useRef<HTMLDivElement>(null);

  useLayoutEffect(() => {
    const element = box.current!;
    const [frame, under] = [element.offsetParent!.getBoundingClientRect(), anchor.getBoundingClientRect()];
    const left = Math.min(under.left - frame.left - 12, frame.width - element.offsetWidth - 8);
    element.style.left = `${Math.max(8, left)}px`;
    element.style.top = `${under.bottom - frame.top + 6}px`;
    (element.querySelector("button") ?? element).focus();
  }, [anchor, found]);

  function onKeyDown(event: KeyboardEvent): void {
    arrowsAmong("button")(event);
    if (event.key !== "Escape" && event.key !== "Tab") return;
    event.preventDefault();
    anchor.focus();
    onClose();
  }

  return (
    <div
      ref={box}
      class="alternatives"
      role="dialog"
      aria-label={`Alternatives for ${word.text}`}
      tabIndex={-1}
      onKeyDown={onKeyDown}
      onFocusOut={({ relatedTarget }) => box.current?.contains(relatedTarget as Node | null) || onClose()}
    >
      {Array.isArray(found) ? (
        found.map((text) => (
          <Button key={text} onClick={() => onChoose(text)}>
            {text}
          </Button>
        ))
      ) : (
        <p class="hint" role="status">
          {found === undefined && <span class="spinner" />}
          {found ?? "Finding alternatives…"}
        </p>
      )}
    </div>
  );
}

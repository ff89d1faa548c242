import { useRef, useState } from "preact/hooks";
import type { Span } from "../../src/text/span.ts";

/** A pointer that moves less than this has clicked. */
const DRAG_PIXELS = 5;

/** The word of the mirror that lies under the text area at this point. */
function wordAt({ clientX, clientY }: MouseEvent, words: readonly Span[]): Span | undefined {
  const element = document.elementsFromPoint(clientX, clientY).find((under) => under.matches("[data-word]"));
  return element && words[Number(element.getAttribute("data-word"))];
}

/** Turns clicks, taps and drags on a text area into selections to mark. A click is a caret at its word's start. */
export function usePointer(words: readonly Span[], onSelect: (selection: Span) => void) {
  const [hovered, setHovered] = useState<Span>();
  const press = useRef<{ event: PointerEvent; word: Span | undefined }>(undefined);

  function onPointerUp(event: PointerEvent): void {
    if (!press.current) return;
    const { event: down, word: first } = press.current;
    press.current = undefined;
    const area = event.currentTarget as HTMLTextAreaElement;
    if (Math.hypot(event.clientX - down.clientX, event.clientY - down.clientY) < DRAG_PIXELS) {
      if (first) onSelect({ start: first.start, end: first.start });
    } else if (event.pointerType === "mouse") {
      const { selectionStart: start, selectionEnd: end } = area;
      if (start < end) onSelect({ start, end });
    } else {
      // A finger selects nothing as it moves.
      const last = wordAt(event, words);
      if (first && last) onSelect({ start: Math.min(first.start, last.start), end: Math.max(first.end, last.end) });
    }
  }

  const isTouch = useRef(false);
  const handlers = {
    onPointerUp,
    onPointerDown(event: PointerEvent) {
      isTouch.current = event.pointerType !== "mouse";
      if (event.button !== 0 || event.shiftKey) return;
      press.current = { event, word: wordAt(event, words) };
      (event.currentTarget as HTMLElement).setPointerCapture(event.pointerId);
    },
    onMouseDown(event: MouseEvent) {
      // Marking should neither raise a phone's keyboard nor, in three quick clicks, select the paragraph.
      const wouldRaise = isTouch.current && document.activeElement !== event.currentTarget;
      if ((wouldRaise || event.detail > 2) && wordAt(event, words)) event.preventDefault();
    },
    onContextMenu() {
      press.current = undefined;
    },
    onPointerMove: (event: PointerEvent) => setHovered(event.buttons === 0 ? wordAt(event, words) : undefined),
    onPointerLeave: () => setHovered(undefined),
  };
  return { hovered, handlers };
}

import { within } from "../../src/text/find.ts";
import type { Span } from "../../src/text/span.ts";
import type { Mark } from "../draft/marks.ts";
import { woven } from "../draft/woven.ts";

/** The text again, laid out like the text area and behind it, to draw the marks and to tell which word is where. */
export function Mirror(props: {
  text: string;
  words: readonly Span[];
  marks: readonly Mark[];
  hovered: Span | undefined;
}) {
  const { text, words, marks, hovered } = props;
  const indices = new Map(words.map((word, i) => [word, i]));
  const drawWord = (word: Span) => (
    <span data-word={indices.get(word)} class={word === hovered ? "hovered" : undefined}>
      {text.slice(word.start, word.end)}
    </span>
  );
  const drawMark = (mark: Mark) => <span class={mark.action}>{woven(text, within(words, mark), drawWord, mark)}</span>;
  const parts = [...marks, ...words.filter((word) => within(marks, word).length === 0)].sort(
    (a, b) => a.start - b.start,
  );
  return (
    <div class="mirror prose" aria-hidden="true">
      {woven(text, parts, (part) => ("action" in part ? drawMark(part as Mark) : drawWord(part)))}
      {"\n"}
    </div>
  );
}

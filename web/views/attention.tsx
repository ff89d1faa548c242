import { useState } from "preact/hooks";
import type { Attention as Weights } from "../../src/paraphraser/result.ts";
import type { Span } from "../../src/text/span.ts";
import { type Line, outputWords } from "../draft/lines.ts";
import { NAMES } from "../draft/marks.ts";
import { arrowsAmong } from "./arrows.ts";

const HEIGHT = 84;
/** Weaker links are not drawn. */
const FAINTEST = 0.04;

const percent = (share: number) => `${Math.round(100 * share)}%`;
const textsOf = (text: string, spans: readonly Span[]) => spans.map(({ start, end }) => text.slice(start, end));

/** Shares a row among its words by their lengths, so that the links can be drawn without measuring the page. */
function rowOf(words: readonly string[]) {
  const sizes = words.map(({ length }) => Math.min(length, 20) + 2.5);
  const total = sizes.reduce((a, b) => a + b, 0);
  const middles = sizes.map((size, i) => sizes.slice(0, i).reduce((a, b) => a + b, size / 2) / total);
  return { total, middles, style: { gridTemplateColumns: sizes.map((size) => `minmax(0, ${size}fr)`).join(" ") } };
}

/** The new word that drew most on the words marked Change; without any, the first new word. */
function mostTelling(line: Line, { source, weights }: Weights): number {
  const words = outputWords(line.source, line.candidate.text, []);
  const scores = weights.map((row, i) =>
    words[i]?.state === "new"
      ? row.reduce((sum, share, j) => sum + (source[j]!.action === "change" ? share : 0), 0)
      : -1,
  );
  return scores.indexOf(Math.max(...scores));
}

/** The paper's Figure 3: links from each output word to the source words, as wide as its cross-attention to them. */
export function Attention({ line, attention }: { line: Line; attention: Weights }) {
  const { source, weights } = attention;
  const { text } = line.candidate;
  const [above, below] = [textsOf(line.source, source), textsOf(text, attention.output)];
  const [top, bottom] = [rowOf(above), rowOf(below)];
  const [chosen, setChosen] = useState(() => mostTelling(line, attention));

  function describe(i: number): string {
    const strongest = weights[i]!.map((share, j) => ({ share, j })).sort((a, b) => b.share - a.share);
    const list = strongest.slice(0, 3).map(({ share, j }) => {
      const { action } = source[j]!;
      return `“${above[j]}” (${action === "optional" ? "" : `${NAMES[action]}, `}${percent(share)})`;
    });
    return `“${below[i]}” drew most on ${new Intl.ListFormat("en-GB").format(list)}.`;
  }

  const linksOf = (i: number) =>
    weights[i]!.map((share, j) => {
      const [from, to] = [top.middles[j]! * 1000, bottom.middles[i]! * 1000];
      const path = `M${from} 0C${from} ${HEIGHT / 2} ${to} ${HEIGHT / 2} ${to} ${HEIGHT}`;
      return share >= FAINTEST && <path key={j} d={path} stroke-width={16 * share} />;
    });

  if (!weights[chosen]) return null;
  const width = Math.max(top.total, bottom.total);
  return (
    <>
      <div class="scroller">
        <div class="attention" style={{ minWidth: `${0.47 * width}rem`, maxWidth: `${0.8 * width}rem` }}>
          <div class="words" style={top.style}>
            {source.map(({ start, action }, j) => (
              <div key={start}>
                <span class="action">{action === "optional" ? "" : NAMES[action]}</span>
                <span class={`text ${action}`}>{above[j]}</span>
                <span class="share">{weights[chosen]![j]! >= FAINTEST && percent(weights[chosen]![j]!)}</span>
              </div>
            ))}
          </div>
          <svg viewBox={`0 0 1000 ${HEIGHT}`} height={HEIGHT} preserveAspectRatio="none" aria-hidden="true">
            <g class="others">{below.map((_, i) => i !== chosen && linksOf(i))}</g>
            <g class="chosen">{linksOf(chosen)}</g>
          </svg>
          <div
            class="words"
            role="toolbar"
            aria-label="Output words"
            style={bottom.style}
            onKeyDown={arrowsAmong("button")}
          >
            {below.map((word, i) => (
              <button
                key={i}
                type="button"
                class="text"
                tabIndex={i === chosen ? 0 : -1}
                aria-current={i === chosen}
                aria-label={describe(i)}
                onFocus={() => setChosen(i)}
                onPointerEnter={() => setChosen(i)}
              >
                {word}
              </button>
            ))}
          </div>
        </div>
      </div>
      <p class="caption hint">
        {describe(chosen)}
        {line.text !== text && " This is the sentence as the model wrote it, before your swaps."}
      </p>
    </>
  );
}

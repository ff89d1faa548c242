import { useRef } from "preact/hooks";
import { isLine, type Line, type Pending } from "../draft/lines.ts";
import { Attention } from "./attention.tsx";
import { Stepper } from "./stepper.tsx";

export function Why(props: {
  part: Line | Pending;
  index: number;
  count: number;
  hasStrength: boolean;
  onStep(to: number): void;
}) {
  const { part, index, count, hasStrength, onStep } = props;
  // The last drawing stays until the next is ready, so that the page does not jump.
  const last = useRef<Line>(undefined);
  if (isLine(part)) last.current = part;
  const line = last.current;
  const attention = line?.candidate.attention;
  return (
    <details class="card why" open>
      <summary>
        <h2>Why these words?</h2>
        <span class="hint">
          Where the model looked in your sentence as it wrote each word.
          {hasStrength && " Strength adds marks of its own."}
        </span>
      </summary>
      {count > 1 && (
        <p class="which hint">
          Sentence <Stepper name="sentence" index={index} count={count} onStep={onStep} />
        </p>
      )}
      <div aria-busy={!isLine(part)}>
        {line && attention ? (
          <Attention key={line.key + line.index} line={line} attention={attention} />
        ) : (
          <p class="hint caption">
            {isLine(part) ? "The model did not rewrite this sentence." : "Waiting for the sentence…"}
          </p>
        )}
      </div>
    </details>
  );
}

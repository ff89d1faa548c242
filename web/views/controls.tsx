import type { useHistory } from "../draft/history.ts";
import { Button } from "./button.tsx";
import { Icon } from "./icon.tsx";

const STRENGTHS = ["Slight", "Light", "Medium", "Strong", "Rewrite"];
const STEP = 1 / (STRENGTHS.length - 1);

export function Controls({ draft: { strength, soft }, edit, undo, redo }: ReturnType<typeof useHistory>) {
  const isAuto = strength === undefined;
  const name = isAuto ? "Auto" : STRENGTHS[strength / STEP];
  const onStrength = ({ currentTarget }: Event) => {
    const chosen = (currentTarget as HTMLInputElement).valueAsNumber;
    if (chosen !== strength) edit({ strength: chosen }, "strength");
  };
  return (
    <div class="controls">
      <div class="strength" data-auto={isAuto}>
        <label for="strength">Strength</label>
        {/* A click on the resting thumb moves nothing, but still chooses that strength. */}
        <input
          id="strength"
          type="range"
          min={0}
          max={1}
          step={STEP}
          value={strength ?? 0.5}
          style={{ "--filled": `${100 * (strength ?? 0)}%` }}
          aria-valuetext={name}
          onInput={onStrength}
          onClick={onStrength}
        />
        <span class="value" aria-hidden="true">
          {name}
        </span>
        {!isAuto && (
          <Button
            label="Reset the strength to Auto"
            onClick={() => {
              edit({ strength: undefined });
              document.getElementById("strength")!.focus();
            }}
          >
            Reset
          </Button>
        )}
      </div>
      <div class="soft">
        <label>
          <input
            type="checkbox"
            role="switch"
            checked={soft}
            aria-checked={soft}
            aria-describedby="soft-hint"
            onChange={() => edit({ soft: !soft })}
          />
          Soft mode
        </label>
        <span id="soft-hint" class="hint">
          {soft ? "Marks are only hints, as in the paper" : "Off: marks are enforced"}
        </span>
      </div>
      <div class="history">
        <Button label="Undo" onClick={undo}>
          <Icon name="undo" />
        </Button>
        <Button label="Redo" onClick={redo}>
          <Icon name="redo" />
        </Button>
      </div>
    </div>
  );
}

import type { ComponentChildren } from "preact";

interface Props {
  /** Without it the button is disabled, but stays in the tab order, so that focus is not lost as it becomes so. */
  onClick: (() => void) | undefined;
  class?: string;
  label?: string;
  pressed?: boolean;
  children: ComponentChildren;
}

export const Button = ({ onClick, class: kind = "quiet", label, pressed, children }: Props) => (
  <button
    type="button"
    class={kind}
    aria-label={label}
    title={label}
    aria-pressed={pressed}
    aria-disabled={!onClick}
    onClick={() => onClick?.()}
  >
    {children}
  </button>
);

import { Button } from "./button.tsx";
import { Icon } from "./icon.tsx";

/** Steps through `count` things, round and round. `name` is what one is called. */
export function Stepper(props: { name: string; index: number; count: number; onStep(to: number): void }) {
  const { name, index, count, onStep } = props;
  return (
    <span class="stepper">
      <Button label={`Previous ${name}`} onClick={() => onStep((index + count - 1) % count)}>
        <Icon name="previous" />
      </Button>
      {index + 1}/{count}
      <Button label={`Next ${name}`} onClick={() => onStep((index + 1) % count)}>
        <Icon name="next" />
      </Button>
    </span>
  );
}

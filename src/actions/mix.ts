import type { Random } from "../random.ts";
import type { Action } from "./action.ts";

/** How a training example is marked. The first three are the paper's; `partial` is what users send. */
export type Marking = "gold" | "copy" | "optional" | "partial";

/** The relative weight of each marking. */
export type Mix = Readonly<Record<Marking, number>>;

export function drawMarking(mix: Mix, random: Random): Marking {
  const entries = Object.entries(mix) as [Marking, number][];
  let rest = random() * entries.reduce((total, [, weight]) => total + weight, 0);
  for (const [marking, weight] of entries) {
    rest -= weight;
    if (rest < 0) return marking;
  }
  return "optional";
}

/** The actions that the model is shown. With `copy`, the caller makes the source its own target. */
export function markedActions(marking: Marking, gold: readonly Action[], random: Random): Action[] {
  switch (marking) {
    case "gold":
      return [...gold];
    case "copy":
      return gold.map(() => "keep");
    case "optional":
      return gold.map(() => "optional");
    case "partial": {
      // Squared, because users mostly mark a word or two. Separate shares, so that a few Keep marks say nothing
      // about how much of the rest changes.
      const revealed = { keep: random() ** 2, change: random(), optional: 0 };
      return gold.map((action) => (random() < revealed[action] ? action : "optional"));
    }
  }
}

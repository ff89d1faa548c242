/** Lets the arrow keys, Home and End move among the `selector` elements in the one that handles the event. */
export const arrowsAmong = (selector: string) => (event: KeyboardEvent) => {
  const items = [...(event.currentTarget as HTMLElement).querySelectorAll<HTMLElement>(selector)];
  const at = items.indexOf(event.target as HTMLElement);
  const [back, on] = [at - 1, (at + 1) % items.length];
  const to = { ArrowLeft: back, ArrowUp: back, ArrowRight: on, ArrowDown: on, Home: 0, End: -1 }[event.key];
  if (at < 0 || to === undefined || event.altKey || event.metaKey || event.ctrlKey) return;
  event.preventDefault();
  items.at(to)!.focus();
};

/** Moves the focus among a container's items for an arrow key, Home or End, and returns the item reached. */
export function rove(event: KeyboardEvent, selector: string, back: string, forward: string): HTMLElement | undefined {
  const items = [...(event.currentTarget as HTMLElement).querySelectorAll<HTMLElement>(selector)];
  const at = items.indexOf(event.target as HTMLElement);
  const to = { [back]: at - 1, [forward]: (at + 1) % items.length, Home: 0, End: -1 }[event.key];
  if (to === undefined) return undefined;
  event.preventDefault();
  const item = items.at(to);
  item?.focus();
  return item;
}

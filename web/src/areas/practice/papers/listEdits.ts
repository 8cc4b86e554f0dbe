/** The list with one item changed, or with `null` taken out. */
export function withItem<Item>(items: Item[], place: number, item: Item | null): Item[] {
  return [...items.slice(0, place), ...(item === null ? [] : [item]), ...items.slice(place + 1)];
}

export function moved<Item>(items: Item[], from: number, to: number): Item[] {
  const rest = withItem(items, from, null);
  return [...rest.slice(0, to), ...items.slice(from, from + 1), ...rest.slice(to)];
}

interface Page<Item> {
  items: Item[];
  next?: string | null;
}

/** The first so many pages of a list, as one. Reading from the top each time keeps a live list free of gaps. */
export async function firstPages<Item>(
  count: number,
  load: (query: Record<string, string>) => Promise<Page<Item>>,
): Promise<Page<Item>> {
  const all = await load({ limit: "30" });
  for (let loaded = 1; loaded < count && all.next; loaded++) {
    const page = await load({ limit: "30", after: all.next });
    all.items.push(...page.items);
    all.next = page.next;
  }
  return all;
}

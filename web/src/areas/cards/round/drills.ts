import type { CardQuery } from "../../../rules/study";

export function drillAddress(tag: string, stack?: string): string {
  return `/drill?${new URLSearchParams(stack ? { tag, stack } : { tag })}`;
}

/** The cards that the address asks for: those of a search or a weak tag, or else those not remembered yet. */
export function drillQuery(): CardQuery {
  const { tag, stack, search } = Object.fromEntries(new URLSearchParams(location.search));
  if (search !== undefined) return { search, stack, show: "active" };
  return { tag, stack, show: tag ? "active" : "shaky", sort: "misses" };
}

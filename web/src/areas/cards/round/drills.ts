import type { CardQuery } from "../../../rules/study";

export function drillAddress(tag: string, stack?: string): string {
  return `/drill?${new URLSearchParams(stack ? { tag, stack } : { tag })}`;
}

/** The cards that the address asks for: those of a weak tag, or else those not remembered yet. */
export function drillQuery(): CardQuery {
  const { tag, stack } = Object.fromEntries(new URLSearchParams(location.search));
  return { tag, stack, show: tag ? "active" : "shaky", sort: "misses" };
}

import { useSyncExternalStore } from "react";

function watch(onChange: () => void): () => void {
  addEventListener("hashchange", onChange);
  return () => removeEventListener("hashchange", onChange);
}

/** The secret of the link that led here. Opening a second link in the same tab changes it with no reload. */
export function useLinkSecret(): string {
  return useSyncExternalStore(watch, () => location.hash.slice(1));
}

import { useSyncExternalStore } from "react";

function watch(hear: () => void): () => void {
  addEventListener("resize", hear);
  return () => removeEventListener("resize", hear);
}

/** Whether there is room for two panes beside the rail. Large text needs a wider window. */
export function useIsWide(): boolean {
  return useSyncExternalStore(watch, () => {
    const percent = Number.parseInt(document.documentElement.style.fontSize, 10) || 100;
    return innerWidth >= Math.max(1100, 9 * percent);
  });
}

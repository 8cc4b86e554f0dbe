import { useEffect } from "react";

/** Closing the tab asks first. Back stays on the page and calls `onBack`, which can ask in the app's own words. */
export function useLeaveWarning(onBack: () => void): void {
  useEffect(() => {
    const ending = new AbortController();
    const here = location.pathname;
    const hold = (): void => history.pushState({ ...history.state, isHeld: true }, "");
    if (!history.state?.isHeld) hold();
    addEventListener("beforeunload", (event) => event.preventDefault(), { signal: ending.signal });
    addEventListener(
      "popstate",
      () => {
        if (location.pathname !== here) return;
        hold();
        onBack();
      },
      { signal: ending.signal },
    );
    return () => ending.abort();
  }, [onBack]);
}

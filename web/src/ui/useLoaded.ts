import { useEffect, useState } from "react";

/** The result of `load`, or null while it is on its way. A failure is thrown, for the screen's guard to show. */
export function useLoaded<Value>(load: () => Promise<Value>): Value | null {
  const [state, setState] = useState<{ value: Value } | { error: unknown } | null>(null);
  useEffect(() => {
    let isCurrent = true;
    load().then(
      (value) => isCurrent && setState({ value }),
      (error) => isCurrent && setState({ error }),
    );
    return () => {
      isCurrent = false;
    };
  }, [load]);
  if (state && "error" in state) throw state.error;
  return state ? state.value : null;
}

import { useEffect, useState } from "react";

/** State that belongs to this visit to the screen: a reload or Back finds it again, and a new visit starts afresh. */
export function useSitting<Sitting>(start: () => Sitting): [Sitting, (next: Sitting) => void] {
  const [sitting, setSitting] = useState<Sitting>(() => history.state?.sitting ?? start());
  useEffect(() => {
    try {
      history.replaceState({ sitting }, "");
    } catch {
      // Safari limits how often this is done. The sitting goes on all the same.
    }
  }, [sitting]);
  return [sitting, setSitting];
}

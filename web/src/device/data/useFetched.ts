import { useCallback, useEffect, useRef, useState } from "react";
import { messageOf, Refusal } from "../../text/refusal";

export interface Fetched<Value> {
  /** The latest that came. It stays while a newer one is on its way, or has failed to come. */
  value: Value | null;
  problem: Refusal | null;
  reload: () => Promise<void>;
  set: (value: Value) => void;
}

/** Something that only the server knows. It is fetched again when the network comes back. */
export function useFetched<Value>(load: () => Promise<Value>): Fetched<Value> {
  const [value, set] = useState<Value | null>(null);
  const [problem, setProblem] = useState<Refusal | null>(null);
  const latest = useRef(0);
  const reload = useCallback(async () => {
    const turn = ++latest.current;
    try {
      const fresh = await load();
      if (turn !== latest.current) return;
      set(fresh);
      setProblem(null);
    } catch (error) {
      if (turn === latest.current) setProblem(error instanceof Refusal ? error : new Refusal("", messageOf(error)));
    }
  }, [load]);
  useEffect(() => {
    void reload();
    addEventListener("online", reload);
    return () => removeEventListener("online", reload);
  }, [reload]);
  return { value, problem, reload, set };
}

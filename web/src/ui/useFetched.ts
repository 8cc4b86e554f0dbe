import { useCallback, useEffect, useState } from "react";
import { messageOf } from "../device/refusal";

export interface Fetched<Value> {
  value: Value | null;
  problem: string;
  reload: () => Promise<void>;
}

/** Something from the server. What was shown stays while it is fetched again. */
export function useFetched<Value>(load: () => Promise<Value>): Fetched<Value> {
  const [value, setValue] = useState<Value | null>(null);
  const [problem, setProblem] = useState("");
  const reload = useCallback(async () => {
    try {
      setValue(await load());
      setProblem("");
    } catch (error) {
      setProblem(messageOf(error));
    }
  }, [load]);
  useEffect(() => void reload(), [reload]);
  return { value, problem, reload };
}

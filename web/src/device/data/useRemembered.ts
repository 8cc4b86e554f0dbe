import { useCallback, useState } from "react";
import { readLocal, writeLocal } from "../localStore";
import { type Fetched, useFetched } from "./useFetched";

/** Something public from the server. The last copy is shown at once, and is all there is when offline. */
export function useRemembered<Value>(name: string, load: () => Promise<Value>): Fetched<Value> {
  const [kept] = useState(() => readLocal<Value>(name));
  const fetched = useFetched(
    useCallback(async () => {
      const value = await load();
      writeLocal(name, value);
      return value;
    }, [name, load]),
  );
  const value = fetched.value ?? kept;
  return { ...fetched, value, problem: value ? null : fetched.problem };
}

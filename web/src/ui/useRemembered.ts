import { useCallback, useState } from "react";
import { readNote, writeNote } from "../device/notes";
import { type Fetched, useFetched } from "./useFetched";

/** Something public from the server. The last copy is shown at once, and is all there is when offline. */
export function useRemembered<Value>(name: string, load: () => Promise<Value>): Fetched<Value> {
  const [kept] = useState(() => readNote<Value>(name));
  const fetched = useFetched(
    useCallback(async () => {
      const value = await load();
      writeNote(name, value);
      return value;
    }, [name, load]),
  );
  const value = fetched.value ?? kept;
  return { ...fetched, value, problem: value ? null : fetched.problem };
}

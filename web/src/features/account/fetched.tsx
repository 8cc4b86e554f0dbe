import { type ReactElement, useCallback, useEffect, useRef, useState } from "react";
import { messageOf, Refusal } from "../../device/refusal";
import { Button } from "../../ui/Button";
import { Loading } from "../../ui/Loading";
import { Note } from "../../ui/Note";
import { toast } from "../../ui/Toast";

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

/** Stands in for something that has not come. */
export function Waiting({ on }: { on: Pick<Fetched<unknown>, "problem" | "reload"> }): ReactElement {
  if (!on.problem) return <Loading />;
  return (
    <div className="pile">
      <Note tone={on.problem.code === "offline" ? "plain" : "bad"}>{on.problem.message}</Note>
      <Button onClick={on.reload}>Try again</Button>
    </div>
  );
}

/** Runs a request, and says why if it is refused. */
export async function request(action: () => Promise<unknown>): Promise<void> {
  try {
    await action();
  } catch (error) {
    toast(messageOf(error));
  }
}

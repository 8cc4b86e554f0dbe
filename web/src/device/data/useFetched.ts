// Every screen gets what the server knows through this hook. usePaged adds paging, and useRemote makes both from a route.
import { useEffect, useMemo } from "react";
import { useCell } from "../../ui/cell";
import type { Copy } from "./copies";
import type { Signal } from "./news";
import { type Outcome, Query } from "./query";

export type Remote<Value> = Outcome<Value> & Pick<Query<Value>, "reload" | "markStale" | "set">;

/** `copy` and `staleOn` are read once for each key. */
export interface Policy<Value> {
  /** When this changes, what was shown goes at once. When only `load` changes, it stays until the reply comes. */
  key?: string;
  copy?: Copy<Value>;
  staleOn?: Signal[];
  /** Says nothing of a failure while there is something to show. */
  isQuiet?: boolean;
}

/** Fetches whenever `load` changes, the network comes back, or the policy says that the value is stale. */
export function useFetched<Value>(load: () => Promise<Value>, policy: Policy<Value> = {}): Remote<Value> {
  const { key, copy, staleOn = [], isQuiet } = policy;
  const query = useMemo(() => new Query(load, copy), [key]);
  useEffect(() => {
    query.load = load;
    void query.reload();
  }, [query, load]);
  useEffect(() => {
    addEventListener("online", query.reload);
    const endings = staleOn.map((signal) => signal(query.markStale));
    return () => {
      removeEventListener("online", query.reload);
      for (const ending of endings) ending();
      query.rest();
    };
  }, [query]);
  const { value, problem } = useCell(query.outcome);
  const { reload, markStale, set } = query;
  return { value, problem: isQuiet && value ? null : problem, reload, markStale, set };
}

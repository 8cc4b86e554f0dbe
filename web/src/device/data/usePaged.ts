import { useCallback, useMemo } from "react";
import { shortened } from "./copies";
import { type LoadPage, type Page, Pager } from "./pager";
import { type Policy, type Remote, useFetched } from "./useFetched";

export interface Pages<Item> extends Pick<Remote<Page<Item>>, "value" | "problem" | "reload" | "markStale"> {
  more: () => void;
}

/** A list, which starts again at its first page whenever `loadPage` changes. Only that page is kept in a copy. */
export function usePaged<Item>(
  loadPage: LoadPage<Item>,
  pageSize: number,
  policy: Policy<Page<Item>> = {},
): Pages<Item> {
  const firstPage = (list: Page<Item>): Page<Item> =>
    list.items.length > pageSize ? { items: list.items.slice(0, pageSize) } : list;
  const copy = policy.copy && shortened(policy.copy, firstPage);
  const pager = useMemo(() => new Pager(loadPage, pageSize, copy?.read()), [loadPage, pageSize]);
  const remote = useFetched(pager.load, { ...policy, copy });
  const { markStale } = remote;
  const more = useCallback(() => {
    pager.askForMore();
    markStale();
  }, [pager, markStale]);
  return { ...remote, more };
}

import { useEffect, useState } from "react";
import { ask } from "../../../device/studyData";
import type { CardQuery } from "../../../rules/study";
import { t } from "../../../text/words";

export const shows = {
  all: t("All cards"),
  due: t("Due"),
  new: t("New"),
  shaky: t("Not remembered yet"),
  suspended: t("Suspended"),
};
export const sorts = {
  order: t("Stack order"),
  front: t("A to Z"),
  due: t("Due soonest"),
  added: t("Newest"),
  misses: t("Most missed"),
};

/** One search for all that the list is narrowed by. */
export function searchOf({ search = "", show = "all" }: CardQuery): string {
  return ask("narrowSearch", { search, filters: show === "all" ? [] : [{ key: "is", value: show }] });
}

function fromAddress(): CardQuery {
  const { search, show = "", sort = "", reversed } = Object.fromEntries(new URLSearchParams(location.search));
  return {
    search,
    show: Object.hasOwn(shows, show) ? (show as keyof typeof shows) : undefined,
    sort: Object.hasOwn(sorts, sort) ? (sort as keyof typeof sorts) : undefined,
    reversed: reversed === "true",
  };
}

/** The browser's choices. They live in the address, so that Back and reload keep them. */
export function useQuery(): [CardQuery, (more: CardQuery) => void] {
  const [query, setQuery] = useState(fromAddress);

  useEffect(() => {
    let timer = 0;
    const prepare = (from: number | null): void => {
      if (from !== null) timer = setTimeout(() => prepare(ask("prepareSearch", { from })), 10);
    };
    prepare(0);
    return () => clearTimeout(timer);
  }, []);

  function change(more: CardQuery): void {
    const next = { ...query, ...more };
    const given = Object.entries(next).flatMap(([name, value]) => (value ? [[name, String(value)]] : []));
    history.replaceState(null, "", `?${new URLSearchParams(given)}${location.hash}`);
    setQuery(next);
  }

  return [query, change];
}

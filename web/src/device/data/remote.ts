import { useCallback, useEffect, useRef, useState } from "react";
import type { Routes } from "swot-api";
import { messageOf, Refusal } from "../../text/refusal";
import { Cell, useCell } from "../../ui/cell";
import { keepPlace } from "../../ui/keepPlace";
import { toast } from "../../ui/Toast";
import { account } from "../account";
import { api } from "../api";
import { useNews } from "../live";
import { readLocal, writeLocal } from "../localStore";
import { useAnswer } from "../studyData";

export type Reply<Route extends keyof Routes> = Routes[Route]["reply"];

type Reading = Extract<keyof Routes, `GET ${string}`>;
type Options = { id?: string | string[]; query?: Record<string, string> };
type Kept = { account: string; replies: [key: string, value: unknown][] };

export interface Remote<Value> {
  /** What the server last said, perhaps on an earlier visit. */
  value: Value | null;
  problem: Refusal | null;
  refresh: () => void;
}

const mostKept = 20;
const pageSize = 20;

/** Counts this tab's own changes, which are shown even when the live stream is down. */
const changes = new Cell(0);
let kept = readLocal<Kept>("friends");

function keptReplies(): Kept["replies"] {
  return kept && kept.account === account.get()?.id ? kept.replies : [];
}

function keep(key: string, value: unknown): void {
  const owner = account.get()?.id;
  if (!owner) return;
  const others = keptReplies().filter(([each]) => each !== key);
  kept = { account: owner, replies: value === null ? others : [...others.slice(1 - mostKept), [key, value]] };
  if (readLocal("stays") !== false) writeLocal("friends", kept);
}

/** Sends a request as the learner whom this tab shows. */
export async function request<Route extends keyof Routes>(
  route: Route,
  body: Routes[Route]["body"],
  options?: Options,
): Promise<Reply<Route>> {
  const reply = await api(route, body, { ...options, account: account.get()?.id });
  if (!route.startsWith("GET")) changes.set(changes.get() + 1);
  return reply;
}

/** Waits for a change, and says how it went. */
export function report(change: Promise<unknown>, success?: string, undo?: () => void): Promise<void> {
  keepPlace();
  return change.then(
    () => void (success && toast(success, undo)),
    (error) => toast(messageOf(error)),
  );
}

/** What joining a group, or answering an event, can change for everyone else. */
const crowdNews = {
  members: /\/(groups(\/:id(\/(members|outsiders|leaderboard))?)?|invitations)$/,
  guests: /\/(meetups(\/:id(\/(guests|dates|invitations))?)?|discover)$/,
};

/** Hears a crowd's news at once the first time, and then every few seconds at most. */
function useCrowdNews(topic: keyof typeof crowdNews, route: string, refresh: () => void): void {
  const rest = useRef({ timer: 0, hasMissed: false });
  useEffect(() => () => clearTimeout(rest.current.timer), []);
  const hear = useCallback(() => {
    if (!crowdNews[topic].test(route)) return;
    rest.current.hasMissed = rest.current.timer !== 0;
    if (rest.current.hasMissed) return;
    refresh();
    rest.current.timer = setTimeout(
      () => {
        rest.current.timer = 0;
        if (rest.current.hasMissed) hear();
      },
      2000 + Math.random() * 1000,
    );
  }, [topic, route, refresh]);
  useNews(topic, hear);
}

/** Keeps the result of `load` fresh, and falls back on the last one while the server cannot be reached. */
function useFresh<Value>(
  route: string,
  key: string,
  load: () => Promise<Value>,
  toKeep: (value: Value) => Value,
): Remote<Value> {
  const [state, setState] = useState<{ key: string; value: Value | null; problem: Refusal | null } | null>(null);
  const [round, setRound] = useState(0);
  const refresh = useCallback(() => setRound((last) => last + 1), []);
  const latest = useRef({ load, toKeep });
  latest.current = { load, toKeep };
  const flight = useRef<{ key: string; isOutdated: boolean } | null>(null);
  const changed = useCell(changes);
  // Study counts only once it has been sent, which moves the cursor.
  const { cursor } = useAnswer("outbox", {});
  useNews("friends", refresh);
  useNews("groups", refresh);
  useCrowdNews("members", route, refresh);
  useCrowdNews("guests", route, refresh);

  // The counters and the cursor are listed so that a change in any of them fetches again.
  useEffect(() => {
    // A reply that is on its way is waited for and shown. If each piece of news threw it away, none would ever be.
    if (flight.current?.key === key) {
      flight.current.isOutdated = true;
      return;
    }
    const own = { key, isOutdated: false };
    flight.current = own;
    function land(show: () => void): void {
      if (flight.current !== own) return;
      flight.current = null;
      show();
      if (own.isOutdated) refresh();
    }
    latest.current.load().then(
      (value) =>
        land(() => {
          keep(key, latest.current.toKeep(value));
          setState({ key, value, problem: null });
        }),
      (error) =>
        land(() => {
          const problem = error instanceof Refusal ? error : new Refusal("fault", messageOf(error));
          if (problem.code === "notFound") keep(key, null);
          setState((last) => ({
            key,
            value: last?.key === key && problem.code !== "notFound" ? last.value : null,
            problem,
          }));
        }),
    );
  }, [key, round, changed, cursor, refresh]);
  useEffect(
    () => () => {
      flight.current = null;
    },
    [],
  );

  const current = state?.key === key ? state : null;
  const earlier = keptReplies().find(([each]) => each === key)?.[1] as Value | undefined;
  return { value: current?.value ?? earlier ?? null, problem: current?.problem ?? null, refresh };
}

export function useRemote<Route extends Reading>(route: Route, options?: Options): Remote<Reply<Route>> {
  return useFresh(
    route,
    JSON.stringify([route, options]),
    () => request(route, undefined as Routes[Route]["body"], options),
    (value) => value,
  );
}

type Page<Item> = { items: Item[]; next?: string | null };
type ItemOf<Route extends Reading> = Reply<Route> extends Page<infer Item> ? Item : never;

export interface Pages<Item> extends Remote<Page<Item>> {
  more: () => void;
}

/** A list that grows by a page at a time. News fetches all that is shown again, so nothing in it goes stale. */
export function usePages<Route extends Reading>(
  route: Route,
  query?: Record<string, string>,
  id?: string,
): Pages<ItemOf<Route>> {
  type List = Page<ItemOf<Route>>;
  const shown = useRef<{ list: List | null; wantsMore: boolean }>({ list: null, wantsMore: false });

  async function extend(list: List | null, count: number): Promise<List> {
    const paging = { ...query, limit: String(Math.min(count, 1000)), after: list?.next ?? "" };
    const page = (await request(route, undefined as Routes[Route]["body"], { id, query: paging })) as List;
    const longer = { items: [...(list?.items ?? []), ...page.items], next: page.next };
    return count > 1000 && page.next ? extend(longer, count - 1000) : longer;
  }

  function load(): Promise<List> {
    const { list, wantsMore } = shown.current;
    shown.current.wantsMore = false;
    return wantsMore && list?.next ? extend(list, pageSize) : extend(null, Math.max(pageSize, list?.items.length ?? 0));
  }

  const remote = useFresh(route, JSON.stringify([route, query, id]), load, (list) =>
    list.items.length > pageSize ? { items: list.items.slice(0, pageSize) } : list,
  );
  shown.current.list = remote.value;
  const { refresh } = remote;
  const more = useCallback(() => {
    shown.current.wantsMore = true;
    refresh();
  }, [refresh]);
  return { ...remote, more };
}

import { useCallback, useEffect, useMemo } from "react";
import { api } from "../../../device/api";
import { useNews } from "../../../device/data/news";
import type { Pages } from "../../../device/data/usePaged";
import { useCell } from "../../../ui/cell";
import { delivered, type Message } from "./outbox";
import { type Conversation, Thread } from "./thread";

export interface LiveChat extends Pages<Message> {
  value: Conversation | null;
  catchUp: () => void;
}

export function useChat(id: string, me: string): LiveChat {
  const thread = useMemo(() => new Thread(id, me), [id, me]);
  const { value, problem } = useCell(thread.query.outcome);
  const reload = useCallback(async () => thread.ask("load"), [thread]);
  const catchUp = useCallback(() => thread.ask("catchUp"), [thread]);
  const more = useCallback(() => thread.ask("older"), [thread]);
  useEffect(() => void reload(), [reload]);
  useNews("chats", catchUp);
  // A block or a removal changes what may be seen of the messages that are here already.
  useNews("groups", reload);
  useEffect(
    () =>
      delivered.watch(() => {
        const last = delivered.get();
        if (last?.chat === id) thread.take(last.message);
      }),
    [thread, id],
  );

  const latest = value?.items.at(-1)?.number;
  const isFresh = problem === null;
  useEffect(() => {
    if (latest === undefined || !isFresh) return;
    let isSent = false;
    function markRead(): void {
      if (isSent || document.hidden) return;
      isSent = true;
      api("PATCH /api/v1/chats/:id", { readUpTo: latest }, { id, account: me }).catch(() => null);
    }
    const timer = setTimeout(markRead, 300);
    document.addEventListener("visibilitychange", markRead);
    return () => {
      clearTimeout(timer);
      document.removeEventListener("visibilitychange", markRead);
      if (!location.pathname.startsWith(`/chats/${id}`)) markRead();
    };
  }, [latest, isFresh, id, me]);

  return { value, problem, reload, markStale: catchUp, catchUp, more };
}

import { useEffect } from "react";
import { backoff } from "./network";

/** The server beats every 25 seconds, so a longer silence means that the connection has died unnoticed. */
const silenceLimit = 60_000;

const watchers = new Set<(topic: string | null) => void>();

/** After a reconnection the topic is null, since anything may have been missed. */
function tell(topic: string | null): void {
  for (const watcher of watchers) watcher(topic);
}

/** Calls `refresh` whenever the server says that this topic has changed. */
export function useNews(topic: string, refresh: () => void): void {
  useEffect(() => {
    const watcher = (heard: string | null): void => {
      if (heard === null || heard === topic) refresh();
    };
    watchers.add(watcher);
    return () => void watchers.delete(watcher);
  }, [topic, refresh]);
}

/**
 * Calls `onNews` with the server's cursor whenever there may be something to fetch, until the result is called.
 * A hidden tab does not listen, since a browser allows only six connections to one server.
 */
export function listen(onNews: (cursor: string) => void): () => void {
  let source: EventSource | null = null;
  let timer = 0;
  let failures = 0;

  function reconnectIn(milliseconds: number): void {
    clearTimeout(timer);
    timer = setTimeout(connect, milliseconds);
  }

  function disconnect(): void {
    clearTimeout(timer);
    source?.close();
  }

  function connect(): void {
    disconnect();
    if (document.hidden) return;
    source = new EventSource("/api/v1/live");
    reconnectIn(silenceLimit);
    source.addEventListener("beat", () => reconnectIn(silenceLimit));
    source.addEventListener("sync", (message) => {
      failures = 0;
      onNews(message.data);
    });
    source.addEventListener("news", (message) => tell(message.data));
    source.addEventListener("open", () => tell(null));
    // EventSource gives up for good after an error page from a proxy, so reconnecting is done here.
    source.onerror = () => {
      disconnect();
      failures += 1;
      // A stream does not say why it was refused, and a sync finds out whether the sign-in has ended.
      onNews("");
      reconnectIn(backoff(failures));
    };
  }

  const ending = new AbortController();
  document.addEventListener("visibilitychange", connect, { signal: ending.signal });
  addEventListener("online", connect, { signal: ending.signal });
  connect();
  return () => {
    ending.abort();
    disconnect();
  };
}

import type { Topic } from "swot-api";
import { Retry } from "./retry";

/** The server beats every 25 seconds, so a longer silence means that the connection has died unnoticed. */
const silenceLimit = 60_000;

/** After a reconnection the topic is null, since anything may have been missed. */
type Watcher = (topic: Topic | null) => void;

const watchers = new Set<Watcher>();

function tell(topic: Topic | null): void {
  for (const watcher of watchers) watcher(topic);
}

/** Screens hear through `data/news.ts`. */
export function watchNews(watcher: Watcher): () => void {
  watchers.add(watcher);
  return () => void watchers.delete(watcher);
}

/**
 * Calls `onNews` with the server's cursor whenever there may be something to fetch, until the result is called.
 * A hidden tab does not listen, since a browser allows only six connections to one server.
 */
export function listen(onNews: (cursor: string) => void): () => void {
  let source: EventSource | null = null;
  let silence = 0;
  const retry = new Retry(connect);

  function expectBeat(): void {
    clearTimeout(silence);
    silence = setTimeout(connect, silenceLimit);
  }

  function disconnect(): void {
    clearTimeout(silence);
    retry.cancel();
    source?.close();
  }

  function connect(): void {
    disconnect();
    if (document.hidden) return;
    source = new EventSource("/api/v1/live");
    expectBeat();
    source.addEventListener("beat", expectBeat);
    source.addEventListener("sync", (message) => {
      retry.succeeded();
      onNews(message.data);
    });
    source.addEventListener("news", (message) => tell(message.data));
    source.addEventListener("open", () => tell(null));
    // EventSource gives up for good after an error page from a proxy, so reconnecting is done here.
    source.onerror = () => {
      disconnect();
      // A stream does not say why it was refused, and a sync finds out whether the sign-in has ended.
      onNews("");
      retry.failed();
    };
  }

  document.addEventListener("visibilitychange", connect);
  connect();
  return () => {
    document.removeEventListener("visibilitychange", connect);
    retry.stop();
    disconnect();
  };
}

/** The server beats every 25 seconds, so a longer silence means that the connection has died unnoticed. */
const silenceLimit = 60_000;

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
    // EventSource gives up for good after an error page from a proxy, so reconnecting is done here.
    source.onerror = () => {
      disconnect();
      failures += 1;
      reconnectIn(Math.min(60, 2 ** failures) * (500 + Math.random() * 500));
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

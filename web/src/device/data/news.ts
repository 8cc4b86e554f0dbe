// What tells a screen that it is out of date.
import { useEffect } from "react";
import type { Topic } from "swot-api";
import { watchNews } from "../live";

/** Calls `hear` each time that something happens, until the result is called. */
export type Signal = (hear: () => void) => () => void;

/** The server says that one of these topics has changed, or the stream is back and anything may have been missed. */
export function news(...topics: Topic[]): Signal {
  return (hear) =>
    watchNews((topic) => {
      if (topic === null || topics.includes(topic)) hear();
    });
}

export const reconnection = news();

/** Passes a signal on at once the first time, and then once in each `gap` of milliseconds at most. The last is never lost. */
export function paced(signal: Signal, gap: () => number): Signal {
  return (hear) => {
    let timer = 0;
    let hasMissed = false;
    function pass(): void {
      hasMissed = timer !== 0;
      if (hasMissed) return;
      hear();
      timer = setTimeout(() => {
        timer = 0;
        if (hasMissed) pass();
      }, gap());
    }
    const stop = signal(pass);
    return () => {
      stop();
      clearTimeout(timer);
    };
  };
}

export function useNews(topic: Topic, hear: () => void): void {
  useEffect(() => news(topic)(hear), [topic, hear]);
}

/** For what no news is sure to tell of. It rests while `milliseconds` is null. */
export function usePolling(milliseconds: number | null, ask: () => unknown): void {
  useEffect(() => {
    if (milliseconds === null) return;
    const timer = setInterval(ask, milliseconds);
    return () => clearInterval(timer);
  }, [milliseconds, ask]);
}

// A run takes the learner from one of today's tasks to the next, until they or the minutes are used up.

import { t } from "../text/words";
import { go, path } from "./router";
import { dismissToast, toastInBar } from "./Toast";

export interface Stop {
  to: string;
  title: string;
}

interface Run {
  /** The task in hand, and those after it. */
  stops: Stop[];
  endsAt: number | null;
}

const pausePath = "/pause";

// It is kept in the browser's history entry, so a reload carries on with it and leaving the screen ends it.
function current(): Run | null {
  return history.state?.run ?? null;
}

function enter(to: string, run: Run, { replace = true } = {}): void {
  go(to, { replace, state: { run } });
}

export function startRun(stops: Stop[], minutes: number | null, { replace = false } = {}): void {
  if (stops[0]) enter(stops[0].to, { stops, endsAt: minutes && Date.now() + minutes * 60_000 }, { replace });
}

export function isRunning(): boolean {
  return current() !== null;
}

export function nextStop(): Stop | undefined {
  return current()?.stops[path.get() === pausePath ? 0 : 1];
}

/** Call it between two cards or questions, so that time never runs out while one is being read. */
export function carryOn(isTaskDone: boolean, undo?: () => void): void {
  const run = current();
  if (!run) return;
  // Once this task is under way, it is too late to undo the end of the last.
  dismissToast();
  const stops = run.stops.slice(isTaskDone ? 1 : 0);
  const [next] = stops;
  const here = path.get();
  if (!next) return;
  if (run.endsAt && Date.now() >= run.endsAt) {
    enter(pausePath, { ...run, stops });
  } else if (isTaskDone) {
    enter(next.to, { ...run, stops });
    const back = (): void => {
      undo?.();
      enter(here, run);
    };
    toastInBar(t("Done. Next: {title}", { title: next.title }), undo && back);
  }
}

/** The task in hand goes on at another address, whether or not it is part of a run. */
export function continueAt(to: string): void {
  const { stops: [stop, ...rest] = [], endsAt = null } = current() ?? {};
  if (stop) enter(to, { stops: [{ ...stop, to }, ...rest], endsAt });
  else go(to, { replace: true });
}

export function extendRun(minutes: number): void {
  startRun(current()?.stops ?? [], minutes, { replace: true });
}

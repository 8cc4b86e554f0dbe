// Work that the browser would not store stays in memory, and is offered again until it is taken.
import { Cell } from "../ui/cell";

export const cannotSave = new Cell(false);

const retries = new Map<unknown, () => unknown>();

/** Says how to store something that has failed to be, or with no `retry` that it is stored now. */
export function reportSaving(what: unknown, retry?: () => unknown): void {
  if (retry) retries.set(what, retry);
  else retries.delete(what);
  cannotSave.set(retries.size > 0);
}

function retryAll(): void {
  for (const retry of [...retries.values()]) retry();
}

setInterval(retryAll, 10_000);
document.addEventListener("visibilitychange", retryAll);
addEventListener("beforeunload", (event) => cannotSave.get() && event.preventDefault());

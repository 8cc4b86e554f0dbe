// Work that the browser would not store stays in memory, and is offered again until it is taken.
import { Cell } from "../ui/cell";
import { Retry } from "./retry";

export const cannotSave = new Cell(false);

const retries = new Map<unknown, () => unknown>();
const retrying = new Retry(retryAll, () => 10_000);

/** Says how to store something that has failed to be, or with no `retry` that it is stored now. */
export function reportSaving(what: unknown, retry?: () => unknown): void {
  if (retry) retries.set(what, retry);
  else retries.delete(what);
  if (retries.size === 0) retrying.succeeded();
  else if (!retrying.isWaiting) retrying.failed();
  cannotSave.set(retries.size > 0);
}

function retryAll(): void {
  for (const retry of [...retries.values()]) retry();
}

document.addEventListener("visibilitychange", retryAll);
addEventListener("beforeunload", (event) => cannotSave.get() && event.preventDefault());

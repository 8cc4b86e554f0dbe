import type { Routes } from "swot-api";
import type { Refusal } from "../text/refusal";
import { api } from "./api";
import { readLocal, writeLocal } from "./localStore";
import { isPassing, Retry } from "./retry";

export type Flag = Routes["POST /api/v1/flags"]["body"];

let sending = Promise.resolve();
const retrying = new Retry(sendWaitingFlags);

export function waitingFlags(): Flag[] {
  return readLocal<Flag[]>("flags") ?? [];
}

/** A flag waits on the device until the server has it. It needs no account. */
export function sendFlag(flag: Flag): void {
  writeLocal("flags", [...waitingFlags(), flag]);
  void sendWaitingFlags();
}

/** One tab at a time, so that no flag goes twice. */
export function sendWaitingFlags(): Promise<void> {
  sending = sending.then(async () => await (navigator.locks?.request("swot-flags", sendEach) ?? sendEach()));
  return sending;
}

async function sendEach(): Promise<void> {
  let isHeldUp = false;
  for (const flag of waitingFlags()) {
    const refusal = await api("POST /api/v1/flags", flag).then(
      () => null,
      (error: Refusal) => error,
    );
    isHeldUp ||= refusal !== null && isPassing(refusal);
    if (refusal && refusal.code !== "noSuchQuestion") continue;
    const rest = waitingFlags().filter((each) => JSON.stringify(each) !== JSON.stringify(flag));
    writeLocal("flags", rest.length > 0 ? rest : null);
  }
  if (isHeldUp) retrying.failed();
  else retrying.succeeded();
}

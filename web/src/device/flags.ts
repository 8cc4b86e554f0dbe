import type { Routes } from "swot-api";
import type { Refusal } from "../text/refusal";
import { api } from "./api";
import { readLocal, writeLocal } from "./localStore";

export type Flag = Routes["POST /api/v1/flags"]["body"];

let sending = Promise.resolve();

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
  for (const flag of waitingFlags()) {
    const isDone = await api("POST /api/v1/flags", flag).then(
      () => true,
      (refusal: Refusal) => refusal.code === "noSuchQuestion",
    );
    if (!isDone) continue;
    const rest = waitingFlags().filter((each) => JSON.stringify(each) !== JSON.stringify(flag));
    writeLocal("flags", rest.length > 0 ? rest : null);
  }
}

addEventListener("online", sendWaitingFlags);

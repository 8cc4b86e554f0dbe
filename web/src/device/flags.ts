import type { Routes } from "swot-api";
import { api } from "./api";
import { readNote, writeNote } from "./notes";
import type { Refusal } from "./refusal";

export type Flag = Routes["POST /api/v1/flags"]["body"];

/** A flag waits on the device until the server can be reached. It needs no account. */
export function sendFlag(flag: Flag): void {
  writeNote("flags", [...(readNote<Flag[]>("flags") ?? []), flag]);
  void sendWaitingFlags();
}

export async function sendWaitingFlags(): Promise<void> {
  const waiting = readNote<Flag[]>("flags") ?? [];
  writeNote("flags", null);
  for (const flag of waiting) {
    await api("POST /api/v1/flags", flag).catch((refusal: Refusal) => {
      if (refusal.code !== "noSuchQuestion") writeNote("flags", [...(readNote<Flag[]>("flags") ?? []), flag]);
    });
  }
}

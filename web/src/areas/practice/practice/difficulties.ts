import { api } from "../../../device/api";
import { publicCopy } from "../../../device/data/copies";
import type { Difficulties } from "../../../rules/types";
import { Cell } from "../../../ui/cell";

const copy = publicCopy<Difficulties>("difficulties");
const day = 86_400_000;
let askedAt = 0;

/** How hard this server's pupils find each topic, as was last heard. Nothing waits for it. */
export const knownDifficulties = new Cell(copy.read());

export async function refreshDifficulties(): Promise<void> {
  if (!navigator.onLine || Date.now() - askedAt < day) return;
  askedAt = Date.now();
  const latest = await api("GET /api/v1/difficulties", undefined).catch(() => null);
  if (!latest || JSON.stringify(latest.topics) === JSON.stringify(knownDifficulties.get()?.topics ?? [])) return;
  copy.write(latest);
  knownDifficulties.set(latest);
}

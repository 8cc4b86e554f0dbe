import { Cell } from "../ui/cell";
import { api } from "./api";
import { readLocal, writeLocal } from "./localStore";

/** Who runs this server. The start screen shows what was last heard, and never waits for it. */
export const siteName = new Cell(readLocal<string>("siteName") ?? "");

export async function refreshSiteName(): Promise<void> {
  const site = await api("GET /api/v1/site", undefined).catch(() => null);
  if (!site) return;
  writeLocal("siteName", site.name);
  siteName.set(site.name);
}

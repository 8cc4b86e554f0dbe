import { api } from "./api";
import { Cell } from "./cell";
import { readNote, writeNote } from "./notes";

/** Who runs this server. The start screen shows what was last heard, and never waits for it. */
export const siteName = new Cell(readNote<string>("siteName") ?? "");

export async function refreshSiteName(): Promise<void> {
  const site = await api("GET /api/v1/site", undefined).catch(() => null);
  if (!site) return;
  writeNote("siteName", site.name);
  siteName.set(site.name);
}

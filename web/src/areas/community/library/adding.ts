import { syncNow } from "../../../device/account";
import { api } from "../../../device/api";
import { type Reply, request } from "../../../device/data/request";
import { MediaStore } from "../../../device/mediaStore";
import { askToKeepStorage } from "../../../device/offline";
import { act, ask, guest } from "../../../device/studyData";
import { offlineRefusal, Refusal } from "../../../text/refusal";
import { t } from "../../../text/words";
import type { SharedStack } from "./subjects";

export function mediaOf(stack: string): (file: string) => string {
  return (file) => `/api/v1/library/${stack}/media/${file}`;
}

/** Gives the new stack's id once the stack is on this device. */
export async function addToAccount(source: string, way: "follow" | "copy"): Promise<string> {
  const { id } = await request(`POST /api/v1/library/:id/${way}`, undefined, { id: source });
  await syncNow();
  askToKeepStorage();
  if (ask("stacks", {}).some((stack) => stack.id === id)) return id;
  throw new Refusal("offline", t("It is in your account, and will come to this device when you are back online."));
}

/** A guest's copy is made on the device, from the pages that anyone may read. */
export async function addToDevice(stack: SharedStack): Promise<string> {
  const cards: Reply<"GET /api/v1/library/:id/cards">["items"] = [];
  for (let after: string | null | undefined = ""; typeof after === "string"; ) {
    const query: Record<string, string> = { after, limit: "1000" };
    const page = await api("GET /api/v1/library/:id/cards", undefined, { id: stack.id, query });
    cards.push(...page.items);
    after = page.next;
  }
  const { title, description, tags, frontLanguage, backLanguage } = stack;
  const id = act("addStack", { title, description, tags, frontLanguage, backLanguage, cards });
  try {
    for (const file of ask("media", { stack: id })) {
      const reply = await fetch(mediaOf(stack.id)(file)).catch(() => null);
      // A file that its author has yet to send is left out.
      if (reply?.status === 404) continue;
      if (!reply?.ok) throw offlineRefusal();
      await MediaStore.of(guest).put(file, await reply.blob(), { isSent: false });
    }
  } catch (error) {
    act("deleteStack", { stack: id });
    throw error;
  }
  askToKeepStorage();
  return id;
}

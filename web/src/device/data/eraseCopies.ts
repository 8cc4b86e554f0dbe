import { isWork, localNamesWith, writeLocal } from "../localStore";

/** Removes the screens that were kept for an account: its chats, friends, classes and notices. */
export function eraseCopies(account: string): void {
  for (const name of [...localNamesWith(account), "friends"]) if (!isWork(name)) writeLocal(name, null);
}

import type { Routes } from "swot-api";
import { api } from "./api";
import { Cell } from "./cell";
import { Database } from "./database";
import { ask, guest, openDesk } from "./desk";
import { eraseNotes, readNote, writeNote } from "./notes";
import { Syncer, syncState } from "./sync";

export type Account = Routes["GET /api/v1/me"]["reply"];
type SignedIn = Routes["POST /api/v1/sign-in"]["reply"];
export type Stay = SignedIn["stay"];

/** Who is signed in on this device. It is kept here so that the app opens offline. */
export const account = new Cell<Account | null>(null);

/** A cookie that ends with the browser, as the sign-in of someone who chose not to stay does. */
const browserOpen = "swot_open=1";
let syncer: Syncer | null = null;

async function become(next: Account | null): Promise<void> {
  syncer?.stop();
  writeNote("account", next);
  await openDesk(next?.id ?? guest);
  account.set(next);
  syncer = next && new Syncer(next.id);
}

export async function startAccount(): Promise<void> {
  const hasEnded = readNote("stays") === false && !document.cookie.includes(browserOpen);
  await become(hasEnded ? null : readNote<Account>("account"));
  await watchIfShared();
  const known = account.get();
  if (known) void renew(known);
  else if (readNote("signOutPending")) void tellServerOfSignOut();
  addEventListener("online", () => readNote("signOutPending") && tellServerOfSignOut());
  addEventListener("storage", (change) => {
    if (change.key === "swot.account" && readNote<Account>("account")?.id !== account.get()?.id) location.reload();
    if (change.key === "swot.shared") void watchIfShared();
  });
  syncState.watch(() => syncState.get() === "signedOut" && leaveIfDeleted());
}

/** Takes in the account as the server now has it. */
export function update(fresh: Account): void {
  if (account.get()?.id !== fresh.id) return;
  writeNote("account", fresh);
  account.set(fresh);
}

/** Keeps the sign-in alive. If that fails, syncing fails in the same way and says so. */
export async function renew({ id }: Account): Promise<void> {
  const fresh = await api("GET /api/v1/me", undefined, { account: id }).catch(() => null);
  if (!fresh) return;
  update(fresh);
  await reportTimeZone(fresh);
}

async function reportTimeZone({ id, timeZone: known }: Account): Promise<void> {
  const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
  if (timeZone === known) return;
  const body = { timeZone, utcOffset: -new Date().getTimezoneOffset() };
  await api("PUT /api/v1/me/time-zone", body, { account: id }).catch(() => null);
}

export async function enter({ account: next, stay }: SignedIn): Promise<void> {
  writeNote("signOutPending", null);
  await become(next);
  await noteStay(stay);
  void reportTimeZone(next);
}

export async function noteStay(stay: Stay): Promise<void> {
  writeNote("activeAt", stay === "shared" ? Date.now() : null);
  // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API needs HTTPS, and Swot works without it.
  if (stay !== "long") document.cookie = `${browserOpen}; Path=/; SameSite=Lax`;
  writeNote("stays", stay === "long");
  writeNote("shared", stay === "shared");
  await watchIfShared();
}

async function watchIfShared(): Promise<void> {
  if (readNote("shared")) await (await import("../features/account/idle")).watchForIdleness();
}

export async function syncNow(): Promise<void> {
  await syncer?.sync();
}

/** The account's data leaves the device, unless some of it has not been sent: that waits for the next sign-in. */
export async function signOut(erase = Database.erase): Promise<void> {
  const id = account.get()?.id;
  const hasUnsent = ask("outbox", {}).unsent > 0;
  const media = ask("media", { deleted: true });
  writeNote("signOutPending", true);
  await become(null);
  if (id) eraseNotes(id);
  if (id) await eraseMedia(id, media);
  if (id && !hasUnsent) await erase(id);
  await tellServerOfSignOut();
}

/** Removes all that this device has of an account that has been deleted, sent or not. */
export async function forget(id: string): Promise<void> {
  if (account.get()?.id !== id) return;
  await become(null);
  eraseNotes(id);
  await eraseMedia(id, []);
  await Database.erase(id);
}

/** The media store is loaded as the app starts, so this fails only where it has stored nothing. */
async function eraseMedia(id: string, used: string[]): Promise<void> {
  await import("../features/media/store").then(({ MediaStore }) => MediaStore.of(id).leave(used)).catch(() => null);
}

async function leaveIfDeleted(): Promise<void> {
  const id = account.get()?.id ?? "";
  const reply = await api("GET /api/v1/farewell", undefined, { account: id }).catch(() => null);
  if (reply?.isDeleted) await forget(id);
}

/** Only the server can clear the cookie, so an offline sign-out is finished later. */
async function tellServerOfSignOut(): Promise<void> {
  const isPending = await api("POST /api/v1/sign-out", undefined).then(
    () => false,
    (error) => error.code !== "signedOut",
  );
  if (!isPending) writeNote("signOutPending", null);
}

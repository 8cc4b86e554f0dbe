import type { Routes } from "swot-api";
import { api } from "./api";
import { Cell } from "./cell";
import { Database } from "./database";
import { ask, guest, openDesk } from "./desk";
import { readNote, writeNote } from "./notes";
import { Syncer } from "./sync";

export type Account = Routes["GET /api/v1/me"]["reply"];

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
  const known = hasEnded ? null : readNote<Account>("account");
  await become(known);
  if (known) void renew(known);
  else if (readNote("signOutPending")) void tellServerOfSignOut();
  addEventListener("online", () => readNote("signOutPending") && tellServerOfSignOut());
  addEventListener("storage", (change) => {
    if (change.key === "swot.account" && readNote<Account>("account")?.id !== account.get()?.id) location.reload();
  });
}

/** Keeps the sign-in alive. If that fails, syncing fails in the same way and says so. */
export async function renew({ id }: Account): Promise<void> {
  const fresh = await api("GET /api/v1/me", undefined, { account: id }).catch(() => null);
  if (!fresh || account.get()?.id !== id) return;
  writeNote("account", fresh);
  account.set(fresh);
}

async function enter(next: Account, stays: boolean): Promise<void> {
  writeNote("stays", stays);
  writeNote("signOutPending", null);
  // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API needs HTTPS, and Swot works without it.
  if (!stays) document.cookie = `${browserOpen}; Path=/; SameSite=Lax`;
  await become(next);
}

export async function signUp(form: Routes["POST /api/v1/accounts"]["body"]): Promise<void> {
  await enter((await api("POST /api/v1/accounts", form)).account, form.staySignedIn ?? true);
}

export async function signIn(form: Routes["POST /api/v1/sign-in"]["body"]): Promise<void> {
  await enter((await api("POST /api/v1/sign-in", form)).account, form.staySignedIn ?? true);
}

export async function syncNow(): Promise<void> {
  await syncer?.sync();
}

/** The account's data leaves the device, unless some of it has not been sent: that waits for the next sign-in. */
export async function signOut(): Promise<void> {
  const id = account.get()?.id;
  const hasUnsent = ask("outbox", {}).unsent > 0;
  writeNote("signOutPending", true);
  await become(null);
  if (id && !hasUnsent) await Database.erase(id);
  await tellServerOfSignOut();
}

/** Only the server can clear the cookie, so an offline sign-out is finished later. */
async function tellServerOfSignOut(): Promise<void> {
  const isPending = await api("POST /api/v1/sign-out", undefined).then(
    () => false,
    (error) => error.code !== "signedOut",
  );
  if (!isPending) writeNote("signOutPending", null);
}

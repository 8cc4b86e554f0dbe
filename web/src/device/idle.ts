// Signs a shared device out when nobody is using it. Tabs share the time of the last activity through the local store.

import { t } from "../text/words";
import { go } from "../ui/router";
import { toast } from "../ui/Toast";
import { account, renew, signOut } from "./account";
import { readLocal, writeLocal } from "./localStore";
import { cannotSave } from "./saving";

const minute = 60_000;
const limit = 10 * minute;

let isWatching = false;
let isLeaving = false;
let renewedAt = Date.now();

function idleTime(): number | null {
  if (!account.get() || isLeaving || !readLocal("shared")) return null;
  return Date.now() - (readLocal<number>("activeAt") ?? 0);
}

function noteActivity(): void {
  const [idle, learner] = [idleTime(), account.get()];
  if (idle === null || !learner || idle < 1000) return;
  // Timers stop while a device sleeps, and the next person's first touch must not count as this one's.
  if (idle >= limit) return void check();
  writeLocal("activeAt", Date.now());
  if (Date.now() - renewedAt < 2 * minute) return;
  renewedAt = Date.now();
  void renew(learner);
}

async function check(): Promise<void> {
  const idle = idleTime() ?? 0;
  if (idle < limit - minute) return;
  if (idle < limit) return toast(t("Still there? Tap or press a key, or Swot will sign you out in a minute."));
  isLeaving = true;
  try {
    go("/");
    await signOut();
    if (account.get()) return;
    go("/sign-in", { replace: true });
    toast(
      cannotSave.get()
        ? t("You were signed out, as this is a shared device. Sign in again before you close Swot, to keep your work.")
        : t("You were signed out, as this is a shared device. Your work is safe."),
    );
  } finally {
    isLeaving = false;
  }
}

/** Resolves once a device that has been idle too long is signed out, so that nothing of the account is ever drawn. */
export function watchForIdleness(): Promise<void> {
  if (!isWatching) {
    isWatching = true;
    // Listening to a lesson counts as using the device.
    for (const name of ["pointerdown", "keydown", "wheel", "timeupdate"]) {
      addEventListener(name, noteActivity, { capture: true, passive: true });
    }
    document.addEventListener("visibilitychange", check);
    setInterval(check, 5000);
  }
  return check();
}

// Where signing up or in leads afterwards. It travels in the address, as `?next=`, and is noted on the device only
// for a way in that leaves the page: a provider, or a link in an email.
import { readLocal, writeLocal } from "../../../device/localStore";
import { t } from "../../../text/words";
import { go } from "../../../ui/router";

type Entrance = "/sign-in" | "/sign-up" | "/forgot-password";

/** As long as a link in an email works. */
const notedFor = 60 * 60_000;

/** Anyone can write a link, so only a plain path of this site will do. */
function screenPath(text: string | null | undefined): string | null {
  return text && /^(\/[\w-]+)+$/.test(text) && !/^\/(api\/|sign-)/.test(text) ? text : null;
}

export function destination(): string | null {
  const noted = readLocal<{ to: string; at: number }>("destination");
  const isFresh = noted !== null && Date.now() - noted.at < notedFor;
  return screenPath(new URLSearchParams(location.search).get("next") ?? (isFresh ? noted.to : null));
}

/** The address of a way in that ends at `to`. */
export function entrance(way: Entrance, to = destination()): string {
  return screenPath(to) ? `${way}?next=${to}` : way;
}

/** The back link of a way in. */
export function wayOut(): { to: string; label: string } {
  const to = destination();
  return to ? { to, label: t("Not now") } : { to: "/me", label: t("Me") };
}

export function noteDestination(): void {
  const to = destination();
  writeLocal("destination", to ? { to, at: Date.now() } : null);
}

/** Leaves the way in, once the account is open. */
export function goOn(otherwise = "/"): void {
  const to = destination() ?? otherwise;
  writeLocal("destination", null);
  go(to, { replace: true });
}

import { readLocal, writeLocal } from "../../../device/localStore";

/** The secret of the link that led to signing up. It is noted, since a visit to a provider leaves the page. */
export function invitation(): string | undefined {
  if (location.hash) writeLocal("invitation", location.hash.slice(1));
  return readLocal<string>("invitation") ?? undefined;
}

export function forgetInvitation(): void {
  writeLocal("invitation", null);
}

import { readNote, writeNote } from "../../../device/notes";

/** The secret of the link that led to signing up. It is noted, since a visit to a provider leaves the page. */
export function invitation(): string | undefined {
  if (location.hash) writeNote("invitation", location.hash.slice(1));
  return readNote<string>("invitation") ?? undefined;
}

export function forgetInvitation(): void {
  writeNote("invitation", null);
}

import { enter, type Left, type SignedIn } from "../../../device/account";
import { glanceAt, takeOver } from "../../../device/handover";
import { stranded } from "../../../device/leftovers";
import { readLocal } from "../../../device/localStore";
import { resume } from "../../../device/outboxes";
import { guest } from "../../../device/studyData";
import { Cell } from "../../../ui/cell";
import type { DeviceChoice } from "./AccountFields";

/** Whose work to ask about, in turn: the guest, a stranded account's id, or "" for one that has yet to be named. */
export const asking = new Cell<string[]>([]);
/** Whether the server took this for a shared device, as it does for a class card, with nothing said on the form. */
export const isTakenAsShared = new Cell(false);

interface Said {
  device?: DeviceChoice;
  ownsGuestWork?: boolean;
}

/** Opens an account that has just signed in. Other work on the device joins it only if its owner says so. */
export async function arrive(signedIn: SignedIn, { device, ownsGuestWork }: Said = {}): Promise<void> {
  const { id, username } = signedIn.account;
  asking.set([]);
  await enter(signedIn);
  isTakenAsShared.set(signedIn.stay === "shared" && device !== undefined && !device.sharedDevice);
  if (ownsGuestWork) await takeOver(guest, id);
  const isUndecided = ownsGuestWork === undefined && readLocal<{ to: string }>("handover")?.to !== id;
  const guests = isUndecided && (await glanceAt(guest)) ? [guest] : [];
  if (namesakes(readLocal<Left>("left") ?? {}, username).length > 0) await resume();
  asking.set([...namesakes(stranded.get(), username), ...guests]);
}

export function namesakes(among: Left, username: string): string[] {
  const wanted = username.trim().toLowerCase();
  return Object.keys(among).filter((id) => wanted !== "" && among[id]?.toLowerCase() === wanted);
}

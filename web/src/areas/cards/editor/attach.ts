import { askToKeepStorage } from "../../../device/offline";
import type { CardRules } from "../../../rules/cards";
import { addFile } from "../media/files";
import type { Part } from "../sides/markup";
import { shrink } from "./shrink";

/** Drawing these afresh would stop them moving, or blur them. */
const keptWhole = ["image/gif", "image/svg+xml"];

/** Checks a chosen file and stores it on the device. Gives the part that puts it on a card. */
export async function attach(chosen: Blob, rules: CardRules): Promise<Part> {
  const isPhoto = chosen.type.startsWith("image/") && !keptWhole.includes(chosen.type);
  const file = isPhoto ? await shrink(chosen) : chosen;
  const start = new Uint8Array(await file.slice(0, 4096).arrayBuffer());
  const { type, isPicture } = rules.call("checkMedia", { bytes: file.size }, start).result;
  const id = await addFile(new Blob([await file.arrayBuffer()], { type }));
  askToKeepStorage();
  return isPicture ? { tag: "img", id, description: "" } : { tag: "audio", id };
}

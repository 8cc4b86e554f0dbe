import { account } from "../../../device/account";
import { readLocal, writeLocal } from "../../../device/localStore";
import { darkDevice, type Look, withDefaults } from "../../../device/look";
import type { CardFace } from "../../../rules/types";
import { Cell, useCell } from "../../../ui/cell";
import { owner } from "../media/files";

const edition = new Cell(0);
const entry = (): string => `swotLook.${owner()}`;

/** For each note type that the learner has decided on, whether it has Swot's look on this device. */
function chosen(): Record<string, boolean> {
  return readLocal(entry()) ?? {};
}

export function deviceLook(): Look & { isDark: boolean } {
  const look = withDefaults(readLocal("look"));
  return { ...look, isDark: look.scheme ? look.scheme === "dark" || look.scheme === "contrast" : darkDevice.matches };
}

export function hasNightStyles({ css }: CardFace): boolean {
  return /\.night_?mode/i.test(css);
}

/** Until they say, it is for a learner who has chosen a tint or lettering, and for a card that would dazzle in the dark. */
export function useSwotLook(face: CardFace): boolean {
  useCell(edition);
  const { scheme, dyslexiaFont, wideSpacing, isDark } = deviceLook();
  const hasTint = scheme !== null && scheme !== "dark";
  return chosen()[face.type] ?? (hasTint || dyslexiaFont || wideSpacing || (isDark && !hasNightStyles(face)));
}

export function chooseSwotLook({ type }: CardFace, isWanted: boolean): void {
  writeLocal(entry(), { ...chosen(), [type]: isWanted });
  edition.set(edition.get() + 1);
}

/** The rules know who imported a type. Only the account knows who is a child, and a guest may be one. */
export function mayRunScripts(face: CardFace): boolean {
  return face.mayRunScripts && account.get()?.isChild === false;
}

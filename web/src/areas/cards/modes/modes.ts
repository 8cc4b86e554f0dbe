import type { DrillMode } from "../../../rules/cards";
import { figure } from "../../../text/formats";
import { t } from "../../../text/words";
import type { IconName } from "../../../ui/Icon";

export const modes: { id: DrillMode | "match"; name: string; icon: IconName; about: string }[] = [
  { id: "flip", name: t("Flip|a way to study"), icon: "cards", about: t("Look through") },
  { id: "learn", name: t("Learn|a way to study"), icon: "school", about: t("Pick, then type") },
  { id: "write", name: t("Write|a way to study"), icon: "pencil", about: t("From memory") },
  { id: "spell", name: t("Spell|a way to study"), icon: "sound", about: t("Listen, type") },
  { id: "match", name: t("Match|a game of pairing cards"), icon: "grid", about: t("Beat the clock") },
  { id: "test", name: t("Test|a way to study"), icon: "flag", about: t("A bit of each") },
];

export function seconds(milliseconds: number): string {
  const tenths = { minimumFractionDigits: 1, maximumFractionDigits: 1 };
  return t("{seconds} s|short for seconds", { seconds: figure(milliseconds / 1000, tenths) });
}

export function sittingName(stack: string, mode: DrillMode | "match"): string {
  return `${mode}.${stack}`;
}

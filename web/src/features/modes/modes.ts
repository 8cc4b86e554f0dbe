import type { DrillMode } from "../../rules/cards";
import { t } from "../../text/words";
import type { IconName } from "../../ui/Icon";

export const modes: { id: DrillMode | "match"; name: string; icon: IconName; about: string }[] = [
  { id: "flip", name: t("Flip"), icon: "cards", about: t("Look through") },
  { id: "learn", name: t("Learn"), icon: "school", about: t("Pick, then type") },
  { id: "write", name: t("Write"), icon: "pencil", about: t("From memory") },
  { id: "spell", name: t("Spell"), icon: "sound", about: t("Listen, type") },
  { id: "match", name: t("Match"), icon: "grid", about: t("Beat the clock") },
  { id: "test", name: t("Test"), icon: "flag", about: t("A bit of each") },
];

export function seconds(milliseconds: number): string {
  return `${(milliseconds / 1000).toFixed(1)} s`;
}

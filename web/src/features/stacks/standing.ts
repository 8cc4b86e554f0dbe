import { t } from "../../text/words";

export function levelName(level: number): string {
  return level === 8 ? t("Graduated") : t("Level {level}", { level });
}

export const stageNames = [t("New"), t("Learning"), t("Fresh"), t("Well known")];

/** Where a card stands under its stack's scheduler. */
export function standingName(card: { isNew: boolean; level: number; stage?: number }): string {
  return card.isNew ? t("New") : (stageNames[card.stage ?? -1] ?? levelName(card.level));
}

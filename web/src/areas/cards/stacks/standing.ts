import type { Stack } from "../../../rules/study";
import { inDays } from "../../../text/spans";
import { count, t } from "../../../text/words";

export function levelName(level: number): string {
  return level === 8 ? t("Graduated") : t("Level {level}", { level });
}

export const stageNames = [
  t("New"),
  t("Learning|said of a card"),
  t("Fresh|said of a card that was learnt lately"),
  t("Well known"),
];

/** Where a card stands under its stack's scheduler. */
export function standingName(card: { isNew: boolean; level: number; stage?: number }): string {
  return card.isNew ? t("New") : (stageNames[card.stage ?? -1] ?? levelName(card.level));
}

/** "Level 2: 14 cards", for the bar of Levels at this place, from 0. */
export function barSummary(stack: Stack, bar: number, cards: number): string {
  return `${stack.plan.scheduler === "leitner" ? levelName(bar + 1) : stageNames[bar]}: ${count(cards, "card")}`;
}

export function examTitle({ examIn }: Stack): string {
  return examIn === null
    ? t("Plan for an exam")
    : t("Exam {when}|today, tomorrow or in 3 days", { when: inDays(examIn) });
}

import type { ReactElement } from "react";
import { type PlanStep, useBank as waitForBank } from "../../../rules/practice";
import { Refusal } from "../../../text/refusal";
import { said } from "../../../text/said";
import { count, joined, t } from "../../../text/words";
import type { IconName } from "../../../ui/Icon";
import { Cover } from "../../../ui/Row";
import { askPupil } from "../practice/pupil";

/** A step of the plan as a list shows it. */
export interface PlannedStep {
  to: string;
  title: string;
  cover: ReactElement;
  detail: string;
  minutes: number;
  isMock: boolean;
}

const looks: Record<PlanStep["kind"], [icon: IconName, tint: number, purpose: string]> = {
  placement: ["flag", 2, t("No hints, and no clock")],
  lesson: ["book", 5, ""],
  fresh: ["star", 4, t("New topic")],
  weak: ["pencil", 1, t("Worth some practice")],
  review: ["swap", 2, t("Keep it fresh")],
  mock: ["clock", 0, t("Time for a mock")],
};

export function titleOf({ kind, about, title }: PlanStep): string {
  if (kind === "placement") return t("Starting point: {subject}", { subject: said(title) });
  if (kind === "lesson") return t("Lesson: {topic}", { topic: said(title) });
  return about === "mixed" ? t("Mixed review") : said(title);
}

export function shown(step: PlanStep): PlannedStep {
  const { kind, about, left, minutes } = step;
  const [icon, tint, purpose] = looks[kind];
  return {
    to: kind === "lesson" ? `/lessons/${about}` : kind === "mock" ? `/papers/${about}` : `/plan/${kind}/${about}`,
    title: titleOf(step),
    cover: <Cover icon={icon} tint={tint} />,
    detail: joined(purpose, left.length > 0 && count(left.length, "question")),
    minutes,
    isMock: kind === "mock",
  };
}

/** What the plan still asks for today. It suspends its component until the practice module has come. */
export function todaysSteps(): PlannedStep[] {
  try {
    const { steps } = askPupil(waitForBank([]), "practicePlan", {});
    return steps.filter(({ isDone, isForLater }) => !isDone && !isForLater).map(shown);
  } catch (thrown) {
    if (thrown instanceof Refusal && thrown.code === "offline") return [];
    throw thrown;
  }
}

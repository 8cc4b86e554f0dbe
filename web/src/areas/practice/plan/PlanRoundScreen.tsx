import { type ReactElement, useState } from "react";
import { newSeed } from "../../../rules/module";
import { type PlanStep, useBank } from "../../../rules/practice";
import { t } from "../../../text/words";
import { askPupil } from "../practice/pupil";
import { Quiz } from "../practice/Quiz";
import { titleOf } from "./todaysSteps";

/** One round of today's plan. The plan itself knows what is left of it, so it can be finished on another device. */
export default function PlanRoundScreen({ kind, about }: { kind: string; about: string }): ReactElement {
  const rules = useBank([]);
  const findStep = (): PlanStep | undefined =>
    askPupil(rules, "practicePlan", {}).steps.find((each) => each.kind === kind && each.about === about);
  const [step] = useState(findStep);
  const bank = useBank(step?.left ?? []);
  const isPlacement = kind === "placement";
  return (
    <Quiz
      name={`plan.${kind}.${about}.${new Date().toDateString()}`}
      title={step ? titleOf(step) : t("My daily plan")}
      leaveTo="/"
      topic={isPlacement || about === "mixed" ? undefined : about}
      part={isPlacement ? "placement" : "plan"}
      length={() => step?.left.length ?? 0}
      deal={(after) => {
        const choice = findStep()?.left[0];
        return choice ? askPupil(bank, "nextQuestion", { choice, after, isPlacement, seed: newSeed() }) : null;
      }}
    />
  );
}

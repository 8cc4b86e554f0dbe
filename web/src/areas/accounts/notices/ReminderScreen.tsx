import type { ReactElement } from "react";
import { act, useAnswer } from "../../../device/studyData";
import { blankSurvey } from "../../../rules/progress";
import { t } from "../../../text/words";
import { Scene } from "../../../ui/Scene";
import { Screen } from "../../../ui/Screen";
import { ReminderField } from "./ReminderField";

/** The time is one of the survey's answers, so it is the same on all of the learner's devices. */
export default function ReminderScreen(): ReactElement {
  const survey = useAnswer("courseProgress", {}).survey ?? blankSurvey;
  return (
    <Screen title={t("Daily reminder")} back={{ to: "/me", label: t("Me") }}>
      <div className="panel empty">
        <Scene of="calendar" />
        <p className="soft">{t("A few minutes at the same time each day is the easiest way to keep going.")}</p>
      </div>
      <ReminderField
        value={survey.reminder}
        onChange={(reminder) => act("record", { event: { type: "surveyAnswered", ...survey, reminder } })}
      />
    </Screen>
  );
}

import type { ReactElement } from "react";
import { act, useAnswer } from "../../../device/studyData";
import { blankSurvey } from "../../../rules/progress";
import { t } from "../../../text/words";
import { Lead } from "../../../ui/Lead";
import { Screen } from "../../../ui/Screen";
import { ReminderField } from "./ReminderField";

/** The time is one of the survey's answers, so it is the same on all of the learner's devices. */
export default function ReminderScreen(): ReactElement {
  const survey = useAnswer("courseProgress", {}).survey ?? blankSurvey;
  return (
    <Screen title={t("Daily reminder")} back={{ to: "/me", label: t("Me") }}>
      <Lead of="calendar">{t("A few minutes at the same time each day is the easiest way to keep going.")}</Lead>
      <ReminderField
        value={survey.reminder}
        onChange={(reminder) => act("record", { event: { type: "surveyAnswered", ...survey, reminder } })}
      />
    </Screen>
  );
}

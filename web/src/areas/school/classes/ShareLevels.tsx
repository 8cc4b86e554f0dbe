import type { ReactElement } from "react";
import { act, useAnswer } from "../../../device/studyData";
import { t } from "../../../text/words";
import { Tick } from "../../../ui/Field";

/** What a tutor sees of a pupil, and the one thing more that the pupil can show. */
export function ShareLevels(): ReactElement {
  const { sharesLevels } = useAnswer("practiceChoices", {});
  return (
    <Tick
      label={t("Show my tutors my levels in the 11+")}
      hint={t(
        "Your tutor sees the work that they set you. With this, they also see your map and readiness. They see none of your other study.",
      )}
      value={sharesLevels}
      onChange={(shared) => act("record", { event: { type: "levelsShared", shared } })}
    />
  );
}

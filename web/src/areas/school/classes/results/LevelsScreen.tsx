import type { ReactElement } from "react";
import { Fetched } from "../../../../device/data/Fetched";
import type { PupilReport } from "../../../../rules/practice";
import { t } from "../../../../text/words";
import { Empty } from "../../../../ui/Empty";
import { Screen, Section } from "../../../../ui/Screen";
import { Readiness, useReadinessSheets } from "../../../practice/readiness/Readiness";
import { useClassData } from "../classData";

/** One pupil's map and readiness, as they and their parents see them. */
export function LevelsScreen({ id, pupil }: { id: string; pupil: string }): ReactElement {
  useReadinessSheets();
  const fetched = useClassData("GET /api/v1/classes/:id/pupils/:pupil/levels", { id: [id, pupil] });
  return (
    <Screen
      isWide
      title={t("Levels in the 11+")}
      back={{ to: `/classes/${id}/reports/${pupil}`, label: t("Pupil report") }}
    >
      <Fetched from={fetched}>
        {({ name, report }) =>
          report ? (
            <Section title={name}>
              <Readiness report={report as PupilReport} />
            </Section>
          ) : (
            <Empty
              icon="lock"
              title={t("{name} has not shared these", { name })}
              text={t(
                "Levels also rest on a pupil's own practice. They can choose to show them, at the foot of the class's page.",
              )}
            />
          )
        }
      </Fetched>
    </Screen>
  );
}

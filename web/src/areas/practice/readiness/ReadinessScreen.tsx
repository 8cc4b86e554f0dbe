import type { ReactElement } from "react";
import { t } from "../../../text/words";
import { ButtonLink } from "../../../ui/Button";
import { Empty } from "../../../ui/Empty";
import { Screen, Section } from "../../../ui/Screen";
import { usePupil } from "../practice/pupil";
import { Readiness } from "./Readiness";

export default function ReadinessScreen(): ReactElement {
  const report = usePupil("pupilReport", {});
  return (
    <Screen isWide title={t("Readiness")} back={{ to: "/practice", label: t("Practice") }}>
      {report.isBegun ? (
        <Section title={t("Subject by subject")}>
          <Readiness report={report} isOwn />
        </Section>
      ) : (
        <Empty
          icon="flag"
          title={t("Find out where you are")}
          text={t("A few questions in each subject show what you might score in a mock, and what to work on.")}
        >
          <ButtonLink to="/plan" look="main">
            {t("Make a daily plan")}
          </ButtonLink>
        </Empty>
      )}
    </Screen>
  );
}

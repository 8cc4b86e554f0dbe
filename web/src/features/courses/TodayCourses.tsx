import type { ReactElement } from "react";
import { useAnswer } from "../../device/desk";
import { t } from "../../text/words";
import { Row } from "../../ui/Row";
import { Section } from "../../ui/Screen";
import { BadgePicture, badgeAddress, CourseRow } from "./CourseRow";
import { nextStep, useCatalogue } from "./useCourse";

/** The course last visited, and the best of those not yet begun. */
export default function TodayCourses(): ReactElement {
  const all = useCatalogue().value ?? [];
  const { courses } = useAnswer("courseProgress", {});
  const [current] = courses
    .filter((each) => !each.finishedAt)
    .flatMap((each) => all.filter(({ id }) => id === each.course));
  const suggested = all.find(({ progress }) => !progress);
  const next = current?.progress && nextStep(current, current.progress);
  return (
    <>
      {current && next && (
        <Section title={t("Jump back in")}>
          <ul className="rows">
            <Row
              to={next.to}
              cover={<BadgePicture address={badgeAddress(current)} />}
              title={next.title}
              detail={current.title}
            />
          </ul>
        </Section>
      )}
      {suggested && (
        <Section title={t("A course for you")}>
          <ul className="rows">
            <CourseRow course={suggested} />
          </ul>
        </Section>
      )}
    </>
  );
}

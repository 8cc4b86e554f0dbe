import type { ReactElement } from "react";
import { t } from "../../../text/words";
import { Section } from "../../../ui/Screen";
import { CourseRow } from "./CourseRow";
import { useCatalogue } from "./useCourse";

/** The best of the courses not yet begun. */
export default function SuggestedCourse(): ReactElement | null {
  const suggested = useCatalogue().value?.find(({ progress }) => !progress);
  if (!suggested) return null;
  return (
    <Section title={t("A course for you")}>
      <ul className="rows">
        <CourseRow course={suggested} />
      </ul>
    </Section>
  );
}

import type { ReactElement } from "react";
import { BadgePicture, badgeAddress } from "../../areas/courses/courses/CourseRow";
import { type Listed, useCatalogue } from "../../areas/courses/courses/useCourse";
import { Waiting } from "../../device/data/Waiting";
import { plural, t } from "../../text/words";
import { Icon } from "../../ui/Icon";
import { Row } from "../../ui/Row";

/** Each course that has been begun, as a path of its lessons that ends at the final quiz. */
export default function CoursePaths(): ReactElement {
  const catalogue = useCatalogue();
  if (!catalogue.value) return <Waiting on={catalogue} />;
  const begun = catalogue.value.filter(({ progress }) => progress);
  if (begun.length === 0) return <p className="soft">{t("The courses that you began are no longer offered here.")}</p>;
  return (
    <ul className="rows">
      {begun.map((course) => (
        <Row
          key={course.id}
          to={`/courses/${course.id}`}
          cover={<BadgePicture address={badgeAddress(course)} />}
          title={course.title}
          detail={<Path course={course} />}
        />
      ))}
    </ul>
  );
}

function Path({ course: { lessons, progress } }: { course: Listed }): ReactElement {
  const steps = lessons.map(({ id }) => ({ id, isPassed: progress?.passed.includes(id) === true }));
  const done = steps.filter(({ isPassed }) => isPassed).length;
  const isFinished = Boolean(progress?.finishedAt);
  return (
    <>
      {isFinished
        ? t("Finished")
        : plural(lessons.length, "{done} of {n} lesson passed", "{done} of {n} lessons passed", { done })}
      <span className="course-path" aria-hidden="true">
        {steps.map(({ id, isPassed }) => (
          <span key={id} data-passed={isPassed}>
            {isPassed && <Icon name="tick" />}
          </span>
        ))}
        <span data-passed={isFinished}>
          <Icon name="flag" />
        </span>
      </span>
    </>
  );
}

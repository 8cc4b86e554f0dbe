import type { ReactElement } from "react";
import { Waiting } from "../../../device/data/Waiting";
import { useCourseRules } from "../../../rules/courses";
import { t } from "../../../text/words";
import { ButtonLink } from "../../../ui/Button";
import { Empty } from "../../../ui/Empty";
import { Loading } from "../../../ui/Loading";
import { Screen } from "../../../ui/Screen";
import type { Edition } from "./downloads";
import { useCourse, useProgress } from "./useCourse";

interface Props {
  id: string;
  /** A lesson, or null for the final quiz, that must be open. */
  needs?: string | null;
  children: (edition: Edition) => ReactElement;
}

/** Draws a part of a course once the course is here, unless that part is locked. */
export function WithCourse({ id, needs, children }: Props): ReactElement {
  const rules = useCourseRules();
  const fetched = useCourse(id);
  const { passed } = useProgress(id);
  const edition = fetched.value;
  if (!edition) {
    return fetched.problem ? (
      <Screen title={t("Course")} back={{ to: "/courses", label: t("Courses") }}>
        <Waiting on={fetched} />
      </Screen>
    ) : (
      <Loading />
    );
  }
  const open = rules.call("openLessons", { course: edition.course, passed }).result;
  if (needs === undefined || (needs === null ? open.finalQuiz : open.lessons.includes(needs))) return children(edition);
  return (
    <Screen title={edition.course.title}>
      <Empty icon="lock" title={t("Not open yet")} text={t("Pass the lessons before this one first.")}>
        <ButtonLink to={`/courses/${id}`} look="main">
          {t("See the lessons")}
        </ButtonLink>
      </Empty>
    </Screen>
  );
}

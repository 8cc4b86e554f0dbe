import { type ReactElement, useEffect, useRef, useState } from "react";
import { act, ask } from "../../../device/studyData";
import { type Lesson, useCourseRules } from "../../../rules/courses";
import { t } from "../../../text/words";
import { Button, ButtonLink } from "../../../ui/Button";
import { Missing } from "../../../ui/Missing";
import { ReadAloud } from "../../../ui/ReadAloud";
import { StudyFrame } from "../../../ui/StudyFrame";
import type { Edition } from "./downloads";
import { PageContent, spokenPage } from "./PageContent";
import { useProgress } from "./useCourse";
import { WithCourse } from "./WithCourse";

export default function LessonScreen({ id, lesson }: { id: string; lesson: string }): ReactElement {
  return (
    <WithCourse id={id} needs={lesson}>
      {(edition) => {
        const found = edition.course.lessons.find((each) => each.id === lesson);
        return found ? <Pages edition={edition} lesson={found} /> : <Missing />;
      }}
    </WithCourse>
  );
}

function Pages({ edition, lesson }: { edition: Edition; lesson: Lesson }): ReactElement {
  const course = edition.course.id;
  const progress = useProgress(course);
  const last = lesson.pages.length - 1;
  const rules = useCourseRules();
  const [order] = useState(() => rules.call("pageOrder", { lesson, survey: ask("courseProgress", {}).survey }).result);
  // Once the lesson is open the page is this device's own, so that another's reading does not turn it.
  const [number, setNumber] = useState(
    progress.lesson === lesson.id ? order.indexOf(Math.min(progress.page ?? 0, last)) : 0,
  );
  const heading = useRef<HTMLHeadingElement>(null);
  const written = order[number] ?? 0;
  const page = lesson.pages[written];

  useEffect(() => {
    act("record", { event: { type: "pageRead", course, lesson: lesson.id, page: written } });
    heading.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, [course, lesson.id, written]);

  if (!page) return <Missing />;
  return (
    <StudyFrame title={lesson.title} leaveTo={`/courses/${course}`} done={number + 1} total={last + 1}>
      <article key={number} className="pile grow">
        <div className="spread unbroken">
          <div>
            <p className="soft small">{lesson.title}</p>
            <h2 ref={heading} tabIndex={-1} className="large">
              {page.title}
            </h2>
          </div>
          <ReadAloud text={`${page.title}\n${spokenPage(page.content)}`} label={t("Read this page aloud")} />
        </div>
        <PageContent edition={edition} content={page.content} />
      </article>
      <div className="study-actions buttons side-by-side">
        <Button disabled={number === 0} onClick={() => setNumber(number - 1)}>
          {t("Back|to the page before")}
        </Button>
        {number < last ? (
          <Button look="main" onClick={() => setNumber(number + 1)}>
            {t("Next")}
          </Button>
        ) : (
          <ButtonLink look="main" to={`/courses/${course}/quiz/${lesson.id}`}>
            {t("Take the quiz")}
          </ButtonLink>
        )}
      </div>
    </StudyFrame>
  );
}

import { createElement, Fragment, type ReactElement, useCallback } from "react";
import { api } from "../../../device/api";
import { useFetched } from "../../../device/data/useFetched";
import { Waiting } from "../../../device/data/Waiting";
import { type Lesson, useCourseRules } from "../../../rules/courses";
import { t } from "../../../text/words";
import { Form } from "../../../ui/Form";
import { Note } from "../../../ui/Note";
import { go } from "../../../ui/router";
import { Screen } from "../../../ui/Screen";
import { toast } from "../../../ui/Toast";
import { Prompt } from "../../practice/questions/Prompt";
import { Rich } from "../../practice/questions/Rich";
import { describe } from "../../practice/questions/wording";
import { BadgePicture } from "../courses/CourseRow";
import { type Edition, serverAddress } from "../courses/downloads";
import { PageContent } from "../courses/PageContent";

/** A whole draft on one screen, with its answers. */
export default function PreviewScreen({ id }: { id: string }): ReactElement {
  const draft = useFetched(
    useCallback(
      async () => ({
        ...((await api("GET /api/v1/courses/:course", undefined, { id, query: { draft: "1" } })) as Edition),
        isDraft: true,
      }),
      [id],
    ),
  );
  const edition = draft.value;

  async function publish(): Promise<void> {
    await api("POST /api/v1/courses/:course/publish", undefined, { id });
    go("/authoring", { replace: true });
    toast(t("Published."));
  }

  return (
    <Screen title={edition?.course.title ?? t("Preview")} back={{ to: "/authoring", label: t("Courses") }}>
      <Waiting on={draft} />
      {edition && (
        <>
          <Note>{t("This is a preview. Learners do not see it until you publish it.")}</Note>
          <div className="beside">
            <BadgePicture address={serverAddress(edition, edition.course.badge.picture)} size={72} />
            <p className="grow">{edition.course.summary}</p>
          </div>
          {edition.course.lessons.map((lesson, index) => (
            <details key={lesson.id} className="panel passage" open={index === 0}>
              <summary>{lesson.title}</summary>
              <LessonPreview edition={edition} lesson={lesson} />
            </details>
          ))}
          <Form action={t("Publish")} onSubmit={publish}>
            <p className="soft small">{edition.course.credit}</p>
          </Form>
        </>
      )}
    </Screen>
  );
}

function LessonPreview({ edition, lesson }: { edition: Edition; lesson: Lesson }): ReactElement {
  const rules = useCourseRules();
  const pages = lesson.pages.map((page) =>
    createElement(Fragment, null, <h2>{page.title}</h2>, <PageContent edition={edition} content={page.content} />),
  );
  const questions = lesson.quiz.flatMap(
    ({ id }) => rules.call("question", { course: edition.course, id, seed: 0 }).result ?? [],
  );
  return (
    <div className="pile">
      {createElement(Fragment, null, ...pages)}
      <h2>{t("Key facts")}</h2>
      {lesson.facts.map(({ front, back }) => (
        <p key={front}>
          <strong>{front}</strong> {back}
        </p>
      ))}
      <h2>{t("Quiz")}</h2>
      {questions.map((question) => (
        <div key={question.id} className="sample pile tight">
          <Prompt question={question} />
          <p className="soft">
            {describe(
              question,
              question.groups.slice(0, 1).map(({ options }) => options.map(({ value }) => value)),
            )}
          </p>
          <p className="good-text">{t("Answer: {answer}", { answer: describe(question, question.right) })}</p>
          <p>
            <Rich text={question.explanation} />
          </p>
        </div>
      ))}
    </div>
  );
}

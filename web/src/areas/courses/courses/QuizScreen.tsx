import { type ReactElement, type ReactNode, useEffect, useRef, useState } from "react";
import { act, ask } from "../../../device/studyData";
import { type QuizGo, useCourseRules } from "../../../rules/courses";
import { newSeed } from "../../../rules/module";
import type { Given } from "../../../rules/questions";
import { t } from "../../../text/words";
import { Button, ButtonLink } from "../../../ui/Button";
import { Empty } from "../../../ui/Empty";
import { StudyFrame } from "../../../ui/StudyFrame";
import { TryQuestion } from "../../practice/questions/TryQuestion";
import { BadgePicture } from "./CourseRow";
import type { Edition } from "./downloads";
import { KeyFacts } from "./KeyFacts";
import { nextStep, useMedia, useProgress } from "./useCourse";
import { WithCourse } from "./WithCourse";

/** A lesson's quiz, or with no lesson the final one. */
export default function QuizScreen({ id, lesson }: { id: string; lesson: string | null }): ReactElement {
  const [go, setGo] = useState(0);
  return (
    <WithCourse id={id} needs={lesson}>
      {(edition) => <Quiz key={go} edition={edition} lesson={lesson} onRetry={() => setGo(go + 1)} />}
    </WithCourse>
  );
}

interface Props {
  edition: Edition;
  lesson: string | null;
  onRetry: () => void;
}

function Quiz({ edition, lesson, onRetry }: Props): ReactElement {
  const { course, version } = edition;
  const rules = useCourseRules();
  const progress = useProgress(course.id);
  const [{ questions, passMark }] = useState(
    () => rules.call("quiz", { course, lesson, survey: ask("courseProgress", {}).survey, seed: newSeed() }).result,
  );
  const [answers, setAnswers] = useState<QuizGo["answers"]>([]);
  const [number, setNumber] = useState(0);
  const [isPassed, setPassed] = useState(false);
  const badge = useMedia(edition, course.badge.picture);
  const question = questions[number];
  const score = t("{right} out of {total} right first time.", {
    right: answers.filter(({ right }) => right).length,
    total: questions.length,
  });
  const facts = course.lessons.find(({ id }) => id === lesson)?.facts ?? [];

  /** The go is recorded with its last first try, so leaving during the last explanation loses nothing. */
  function note(id: string, given: Given, right: boolean): void {
    const all = [...answers, { question: id, given, right }];
    setAnswers(all);
    if (all.length < questions.length) return;
    const quiz = { course: course.id, version, lesson, answers: all };
    const marked = rules.call("markQuiz", { course, quiz, passed: progress.passed }).result;
    act("record", { event: marked.event });
    setPassed(marked.isPassed);
  }

  function ending(): ReactElement {
    if (!isPassed) {
      return (
        <Empty
          icon="undo"
          title={t("Not passed yet")}
          text={`${score} ${t("You need {passMark}. You know more now, so have another go.", { passMark })}`}
        >
          <ButtonLink to={lesson ? `/courses/${course.id}/lessons/${lesson}` : `/courses/${course.id}`}>
            {t("Read it again")}
          </ButtonLink>
          <Button look="main" onClick={onRetry}>
            {t("Try again")}
          </Button>
        </Empty>
      );
    }
    if (!lesson) {
      return (
        <div className="panel empty">
          <BadgePicture address={badge} size={140} />
          <h2>{t("You earned the {name} badge", { name: course.badge.name })}</h2>
          <p className="soft">
            {score} {t("You have finished the course.")}
          </p>
          <div className="buttons">
            <ButtonLink to="/">{t("Back to Today")}</ButtonLink>
            <ButtonLink to={`/courses/${course.id}/rate`} look="main">
              {t("Rate this course")}
            </ButtonLink>
          </div>
        </div>
      );
    }
    const next = nextStep(course);
    return (
      <div className="pile roomy">
        <Empty icon="star" title={t("Lesson passed")} text={score}>
          <div className="pile grow">
            <ButtonLink to={next.to} look="main">
              {t("Next: {title}", { title: next.title })}
            </ButtonLink>
            <ButtonLink to="/">{t("Back to Today")}</ButtonLink>
          </div>
        </Empty>
        {facts.length > 0 && <KeyFacts course={course} facts={facts} />}
      </div>
    );
  }

  return (
    <StudyFrame
      title={lesson ? t("Quiz") : t("Final quiz")}
      leaveTo={`/courses/${course.id}`}
      done={answers.length}
      total={questions.length}
    >
      {question ? (
        <TryQuestion
          key={number}
          question={question}
          mark={(given) => rules.call("mark", { answer: question.answer, given }).result}
          onFirstTry={(given, right) => note(question.id, given, right)}
          onNext={() => setNumber(number + 1)}
        />
      ) : (
        <Ending>{ending()}</Ending>
      )}
    </StudyFrame>
  );
}

/** Its heading takes the focus from the last question's button, so that a screen reader says how the quiz went. */
function Ending({ children }: { children: ReactNode }): ReactElement {
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const heading = box.current?.querySelector("h2");
    heading?.setAttribute("tabindex", "-1");
    heading?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, []);
  return <div ref={box}>{children}</div>;
}

import type { ReactElement, ReactNode } from "react";
import { StackCover } from "../../areas/cards/stacks/StackCover";
import { addStarter } from "../../areas/cards/starters/starters";
import { type RankedStarter, useStarters } from "../../areas/cards/starters/useStarters";
import { BadgePicture, badgeAddress } from "../../areas/courses/courses/CourseRow";
import { useCatalogue } from "../../areas/courses/courses/useCourse";
import { SubjectCover } from "../../areas/practice/practice/subjects";
import { useCourseRules } from "../../rules/courses";
import type { Survey } from "../../rules/progress";
import { count, joined, t } from "../../text/words";
import { Button, ButtonLink } from "../../ui/Button";
import { Reason } from "../../ui/Reason";
import { Cover } from "../../ui/Row";
import { go } from "../../ui/router";

/** What the welcome offers someone who has answered the survey. */
export default function FirstStep({ survey }: { survey: Survey }): ReactElement {
  const starters = useStarters();
  const { kind, choice } = useCourseRules().call("firstStep", { survey, starters }).result;
  const starter = starters.find((each) => each.starter === choice);
  if (kind === "questions") return <Questions subject={choice} />;
  if (kind === "course") return <Course />;
  return kind === "starter" && starter ? <Starter starter={starter} /> : <OwnCards />;
}

function Offer(props: { cover: ReactNode; title: string; detail: string; reason?: string }): ReactElement {
  return (
    <div className="panel beside">
      {props.cover}
      <div className="grow">
        <h3>{props.title}</h3>
        <p className="soft small">
          {props.detail}
          {props.reason && <Reason text={props.reason} />}
        </p>
      </div>
    </div>
  );
}

function Questions({ subject }: { subject: string }): ReactElement {
  return (
    <>
      <Offer
        cover={<SubjectCover subject={subject} />}
        title={subject === "english" ? t("English for the 11+") : t("Maths for the 11+")}
        detail={t("A short round. Each answer is explained.")}
      />
      <ButtonLink to={`/quiz/${subject}`} look="main">
        {t("Try a question")}
      </ButtonLink>
    </>
  );
}

function Starter({ starter: { reason, copy, ...starter } }: { starter: RankedStarter }): ReactElement {
  return (
    <>
      <Offer
        cover={<StackCover stack={starter} />}
        title={starter.title}
        detail={joined(count(Object.keys(starter.cards).length, "card"), t("Model-written"))}
        reason={reason}
      />
      <Button look="main" onClick={() => go(`/stacks/${copy ?? addStarter(starter)}/round`)}>
        {t("Study these cards")}
      </Button>
    </>
  );
}

function OwnCards(): ReactElement {
  return (
    <>
      <Offer
        cover={<Cover icon="cards" tint={0} />}
        title={t("Start with your own cards")}
        detail={t("Bring them from Anki, Quizlet or a spreadsheet, or write a few.")}
      />
      <div className="buttons">
        <ButtonLink to="/stacks/import" look="main">
          {t("Bring my cards")}
        </ButtonLink>
        <ButtonLink to="/stacks/new">{t("Write some")}</ButtonLink>
      </div>
    </>
  );
}

function Course(): ReactElement {
  const course = useCatalogue().value?.[0];
  return (
    <>
      {course && (
        <Offer
          cover={<BadgePicture address={badgeAddress(course)} />}
          title={course.title}
          detail={joined(count(course.lessons.length, "lesson"), count(course.minutes, "minute"))}
          reason={course.reason}
        />
      )}
      <ButtonLink to={course ? `/courses/${course.id}` : "/courses"} look="main">
        {course ? t("Open this course") : t("See the courses")}
      </ButtonLink>
    </>
  );
}

import { type ReactElement, Suspense } from "react";
import { account } from "../../../device/account";
import { useAnswer } from "../../../device/studyData";
import { useLeads } from "../../../device/useLeads";
import { useSheet } from "../../../device/useSheet";
import { said } from "../../../text/said";
import { plural, t } from "../../../text/words";
import { useCell } from "../../../ui/cell";
import { LearnScreen } from "../../../ui/LearnScreen";
import { Loading } from "../../../ui/Loading";
import posters from "../../../ui/posters.lazy.css";
import { Cover, Row } from "../../../ui/Row";
import { Section } from "../../../ui/Screen";
import { PublishedRows } from "../banks/PublishedRows";
import { usePupil } from "../practice/pupil";
import { SubjectCover } from "../practice/subjects";
import { SmallMap } from "../readiness/TopicMap";

export default function PracticeScreen(): ReactElement {
  const mistakes = useAnswer("mistakes", {});
  const { aim } = useAnswer("practiceChoices", {});
  const learner = useCell(account);
  return (
    <LearnScreen shelf="practice" leads={useLeads()}>
      <Section title={t("Practise for the 11+")}>
        <Suspense fallback={<Loading />}>
          <Subjects />
        </Suspense>
      </Section>
      <PublishedRows />
      <ul className="rows">
        <Row
          to="/plan"
          cover={<Cover icon="calendar" />}
          title={aim ? t("My daily plan") : t("Make a daily plan")}
          detail={t("What to do each day, up to the exam")}
        />
        <Row
          to="/readiness"
          cover={<Cover icon="flag" />}
          title={t("Readiness")}
          detail={t("What you might score, and how to raise it")}
        />
        <Row
          to="/papers"
          cover={<Cover icon="clock" />}
          title={t("Timed papers")}
          detail={t("Sit one here, or print it")}
        />
        <Row
          to="/mistakes"
          cover={<Cover icon="undo" />}
          title={t("Mistakes")}
          detail={t("Meet them again until they stick")}
          end={
            mistakes.due > 0 ? <span className="chip">{plural(mistakes.due, "{n} due", "{n} due")}</span> : undefined
          }
        />
        <Row
          to="/progress"
          cover={<Cover icon="chart" />}
          title={t("Progress")}
          detail={t("Your scores, and what to work on")}
        />
        {learner && !learner.isChild && (
          <Row
            to="/banks"
            cover={<Cover icon="pencil" />}
            title={t("Question banks")}
            detail={t("Import or write your own questions")}
          />
        )}
      </ul>
    </LearnScreen>
  );
}

function Subjects(): ReactElement {
  useSheet(posters);
  const { subjects } = usePupil("pupilReport", {});
  return (
    <ul className="posters">
      {subjects.map(({ id, title, topics }) => (
        <Row
          key={id}
          to={`/practice/${id}`}
          cover={<SubjectCover subject={id} />}
          title={said(title)}
          detail={<SmallMap topics={topics} />}
        />
      ))}
    </ul>
  );
}

import { type ReactElement, Suspense } from "react";
import { LearnScreen } from "../../app/LearnScreen";
import { account } from "../../device/account";
import { useCell } from "../../device/cell";
import { useAnswer } from "../../device/desk";
import { useBank } from "../../rules/practice";
import { Loading } from "../../ui/Loading";
import { Cover, Row } from "../../ui/Row";
import { Section } from "../../ui/Screen";
import { count } from "../../ui/words";
import { PublishedRows } from "../banks/PublishedRows";
import { SubjectCover } from "./subjects";

export default function PracticeScreen(): ReactElement {
  const mistakes = useAnswer("mistakes", {});
  const learner = useCell(account);
  return (
    <LearnScreen shelf="Practice">
      <Section title="Practise for the 11+">
        <Suspense fallback={<Loading />}>
          <Subjects />
        </Suspense>
      </Section>
      <PublishedRows />
      <ul className="rows">
        <Row to="/papers" cover={<Cover icon="clock" />} title="Timed papers" detail="Sit one here, or print it" />
        <Row
          to="/mistakes"
          cover={<Cover icon="undo" />}
          title="Mistakes"
          detail="Meet them again until they stick"
          end={mistakes.due > 0 ? <span className="chip">{mistakes.due} due</span> : undefined}
        />
        <Row to="/progress" cover={<Cover icon="chart" />} title="Progress" detail="Your scores, and what to work on" />
        {learner && !learner.isChild && (
          <Row
            to="/banks"
            cover={<Cover icon="pencil" />}
            title="Question banks"
            detail="Import or write your own questions"
          />
        )}
      </ul>
    </LearnScreen>
  );
}

function Subjects(): ReactElement {
  const { subjects } = useBank().call("catalogue", {}).result;
  return (
    <ul className="rows">
      {subjects.map(({ id, title, topics }) => (
        <Row
          key={id}
          to={`/practice/${id}`}
          cover={<SubjectCover subject={id} />}
          title={title}
          detail={count(topics.length, "topic")}
        />
      ))}
    </ul>
  );
}

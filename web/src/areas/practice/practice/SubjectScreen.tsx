import type { ReactElement } from "react";
import { useAnswer } from "../../../device/studyData";
import { useBank } from "../../../rules/practice";
import { percent } from "../../../text/formats";
import { said } from "../../../text/said";
import { t } from "../../../text/words";
import { ButtonLink } from "../../../ui/Button";
import { Missing } from "../../../ui/Missing";
import { Row } from "../../../ui/Row";
import { Screen, Section } from "../../../ui/Screen";
import { findChoice } from "./subjects";

export default function SubjectScreen({ id }: { id: string }): ReactElement {
  const bank = useBank();
  const results = useAnswer("results", {});
  const subject = findChoice(bank, id)?.subject;
  if (!subject) return <Missing />;
  const { parts } = bank.call("report", { results, choice: subject.id, papers: null }).result;
  return (
    <Screen title={said(subject.title)} back={{ to: "/practice", label: t("Practice") }}>
      <ButtonLink to={`/quiz/${subject.id}`} look="main">
        {t("Practise a mix of topics")}
      </ButtonLink>
      <Section title={t("Or choose one")}>
        <ul className="rows">
          {subject.topics.map((topic) => {
            const score = parts.find((part) => part.id === topic.id);
            return (
              <Row
                key={topic.id}
                to={`/quiz/${topic.id}`}
                cover={null}
                title={said(topic.title)}
                end={score && <span className="chip">{t("{percent} right", { percent: percent(score.percent) })}</span>}
              />
            );
          })}
        </ul>
      </Section>
    </Screen>
  );
}

import type { ReactElement } from "react";
import { said } from "../../../text/said";
import { t } from "../../../text/words";
import { ButtonLink } from "../../../ui/Button";
import { Missing } from "../../../ui/Missing";
import { Row } from "../../../ui/Row";
import { Screen, Section } from "../../../ui/Screen";
import { usePupil } from "../practice/pupil";
import { TopicMap } from "./TopicMap";

export default function SubjectScreen({ id }: { id: string }): ReactElement {
  const subject = usePupil("pupilReport", {}).subjects.find((each) => each.id === id);
  if (!subject) return <Missing />;
  return (
    <Screen isWide title={said(subject.title)} back={{ to: "/practice", label: t("Practice") }}>
      <ButtonLink to={`/quiz/${subject.id}`} look="main">
        {t("Practise a mix of topics")}
      </ButtonLink>
      <Section title={t("Or choose one")}>
        <TopicMap topics={subject.topics} isOwn />
      </Section>
      <details>
        <summary>{t("Go to a lesson")}</summary>
        <ul className="rows">
          {subject.topics.map(({ id, title }) => (
            <Row key={id} to={`/lessons/${id}`} cover={null} title={t("Lesson: {topic}", { topic: said(title) })} />
          ))}
        </ul>
      </details>
    </Screen>
  );
}

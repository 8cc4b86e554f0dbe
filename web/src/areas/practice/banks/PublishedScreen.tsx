import { type ReactElement, useCallback } from "react";
import { useFetched } from "../../../device/data/useFetched";
import { Waiting } from "../../../device/data/Waiting";
import { ask } from "../../../device/studyData";
import { newSeed } from "../../../rules/module";
import { useBank } from "../../../rules/practice";
import type { Question } from "../../../rules/questions";
import { percent } from "../../../text/formats";
import { count, t } from "../../../text/words";
import { ButtonLink } from "../../../ui/Button";
import { Empty } from "../../../ui/Empty";
import { Row } from "../../../ui/Row";
import { Screen, Section } from "../../../ui/Screen";
import { askPupil, usePupil } from "../practice/pupil";
import { Quiz } from "../practice/Quiz";
import { quizAddress } from "../practice/subjects";
import { openPublished, type Published } from "./published";

/** A published bank's topics, or a quiz on it. */
export default function PublishedScreen({ id, isQuiz = false }: { id: string; isQuiz?: boolean }): ReactElement {
  const fetched = useFetched(useCallback(() => openPublished(id), [id]));
  const bank = fetched.value;
  const topic = new URLSearchParams(location.search).get("topic");
  if (bank?.questions.length && isQuiz) return <BankQuiz bank={bank} topic={topic} />;
  return (
    <Screen title={bank?.title ?? t("Practice")} back={{ to: "/practice", label: t("Practice") }}>
      {fetched.problem?.code === "notFound" || bank?.questions.length === 0 ? (
        <Empty
          icon="help"
          title={t("These questions are not here")}
          text={t("They have been taken out of Practice.")}
        />
      ) : bank ? (
        <Topics bank={bank} />
      ) : (
        <Waiting on={fetched} />
      )}
    </Screen>
  );
}

function Topics({ bank }: { bank: Published }): ReactElement {
  const { parts } = usePupil("report", { choice: "bank", papers: null });
  const sizes = new Map<string, number>();
  for (const { topic } of bank.questions) sizes.set(topic, (sizes.get(topic) ?? 0) + 1);
  return (
    <>
      <ButtonLink to={`/banks/${bank.id}/quiz`} look="main">
        {sizes.size > 1 ? t("Practise a mix of topics") : t("Practise")}
      </ButtonLink>
      <Section title={sizes.size > 1 ? t("Or choose one") : t("What is in it")}>
        <ul className="rows">
          {[...sizes].map(([topic, size]) => {
            const type = `bank:${bank.id}:${topic}`;
            const score = parts.find((part) => part.id === type);
            return (
              <Row
                key={topic}
                to={quizAddress(type)}
                cover={null}
                title={topic}
                detail={count(size, "question")}
                end={score && <span className="chip">{t("{percent} right", { percent: percent(score.percent) })}</span>}
              />
            );
          })}
        </ul>
      </Section>
    </>
  );
}

function BankQuiz({ bank, topic }: { bank: Published; topic: string | null }): ReactElement {
  const rules = useBank([]);
  const inTopic = bank.questions.filter((each) => each.topic === topic);
  const questions = inTopic.length > 0 ? inTopic : bank.questions;

  function deal(): Question | null {
    const ids = questions.map(({ id }) => id);
    const next = questions[rules.call("nextInBank", { ids, results: ask("results", {}), seed: newSeed() }).result ?? 0];
    return next ? rules.call("bankQuestion", { ...next, bank: bank.id, seed: newSeed() }).result : null;
  }

  return (
    <Quiz
      name={`bank:${bank.id}:${topic}`}
      title={topic ?? bank.title}
      leaveTo={`/banks/${bank.id}/practice`}
      length={() => Math.min(questions.length, askPupil(rules, "roundLength", { choice: "bank" }))}
      deal={deal}
    />
  );
}

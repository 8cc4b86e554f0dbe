import { type ReactElement, useMemo, useState } from "react";
import { ask, useAnswer } from "../../device/desk";
import { useBank } from "../../rules/practice";
import { ButtonLink } from "../../ui/Button";
import { Figures } from "../../ui/Meter";
import { Screen } from "../../ui/Screen";
import { Switcher } from "../../ui/Switcher";
import { count, dateAndTime } from "../../ui/words";
import { Reviewed } from "../questions/Reviewed";
import { clockFace } from "./Timer";

export default function ResultScreen({ id }: { id: string }): ReactElement {
  const bank = useBank();
  const paper = useMemo(() => ask("paper", { id }), [id]);
  const { due } = useAnswer("mistakes", {});
  const [showsAll, setShowsAll] = useState(true);
  const answers = useMemo(
    () =>
      paper.answers.map((answer, index) => ({
        ...answer,
        number: index + 1,
        question: bank.call("question", { ref: answer.question }).result,
      })),
    [bank, paper],
  );
  const shown = answers.filter(({ right }) => showsAll || !right);
  return (
    <Screen title={paper.title} above={dateAndTime(paper.at)} back={{ to: "/papers", label: "Timed papers" }}>
      <Figures
        items={[
          [`${paper.score} / ${paper.total}`, "right"],
          [`${paper.percent}%`, "score"],
          [clockFace(paper.seconds), "time taken"],
        ]}
      />
      {due > 0 && (
        <ButtonLink to="/mistakes" look="main">
          Retry {count(due, "mistake")}
        </ButtonLink>
      )}
      {paper.score < paper.total && (
        <Switcher
          label="Questions to show"
          options={[
            [true, "All"],
            [false, "Missed"],
          ]}
          value={showsAll}
          onChange={setShowsAll}
        />
      )}
      {shown.map(({ number, question, given, right }) => (
        <Reviewed
          key={number}
          heading={`${number}. ${question.topic}`}
          question={question}
          given={given ?? null}
          isRight={right}
        />
      ))}
    </Screen>
  );
}

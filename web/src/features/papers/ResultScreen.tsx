import { type ReactElement, useMemo } from "react";
import { ask, useAnswer } from "../../device/desk";
import { useBank } from "../../rules/practice";
import { dateAndTime } from "../../text/formats";
import { count, t } from "../../text/words";
import { ButtonLink } from "../../ui/Button";
import { Figures } from "../../ui/Meter";
import { Screen } from "../../ui/Screen";
import { MarkedAnswers } from "./MarkedAnswers";
import { clockFace } from "./Timer";

export default function ResultScreen({ id }: { id: string }): ReactElement {
  const bank = useBank();
  const paper = useMemo(() => ask("paper", { id }), [id]);
  const { due } = useAnswer("mistakes", {});
  const answers = useMemo(
    () =>
      paper.answers.map((answer) => ({
        ...answer,
        question: bank.call("question", { ref: answer.question }).result,
      })),
    [bank, paper],
  );
  return (
    <Screen title={paper.title} above={dateAndTime(paper.at)} back={{ to: "/papers", label: t("Timed papers") }}>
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
      <MarkedAnswers answers={answers} />
    </Screen>
  );
}

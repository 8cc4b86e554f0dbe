import { type ReactElement, useMemo } from "react";
import { ask, useAnswer } from "../../../device/studyData";
import { useBank } from "../../../rules/practice";
import { dateAndTime, percent } from "../../../text/formats";
import { said } from "../../../text/said";
import { plural, t } from "../../../text/words";
import { ButtonLink } from "../../../ui/Button";
import { Figures } from "../../../ui/Meter";
import { Onward } from "../../../ui/Onward";
import { nextStop } from "../../../ui/run";
import { Screen } from "../../../ui/Screen";
import { Ending, praiseFor } from "../../accounts/rewards/Ending";
import { MarkedAnswers } from "./MarkedAnswers";
import { clockFace } from "./wording";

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
  const figures = (
    <Figures
      items={[
        [t("{score} / {total}", { score: paper.score, total: paper.total }), t("right|under a score")],
        [percent(paper.percent), t("score|under a percentage")],
        [clockFace(paper.seconds), t("time taken")],
      ]}
    />
  );
  const retry = due > 0 && (
    <ButtonLink to="/mistakes" look={nextStop() ? "plain" : "main"}>
      {plural(due, "Retry {n} mistake", "Retry {n} mistakes")}
    </ButtonLink>
  );
  return (
    <Screen title={said(paper.title)} above={dateAndTime(paper.at)} back={{ to: "/papers", label: t("Timed papers") }}>
      {location.search === "?new" ? (
        <Ending
          title={t("You scored {right} out of {total}.", { right: paper.score, total: paper.total })}
          praise={praiseFor(paper.score, paper.total)}
          details={figures}
          others={nextStop() && retry}
          main={(!nextStop() && retry) || <Onward />}
        />
      ) : (
        <>
          {figures}
          {retry}
          {nextStop() && <Onward />}
        </>
      )}
      <MarkedAnswers answers={answers} />
    </Screen>
  );
}

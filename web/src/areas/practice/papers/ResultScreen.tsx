import { type ReactElement, useCallback, useMemo } from "react";
import { useFetched } from "../../../device/data/useFetched";
import { Waiting } from "../../../device/data/Waiting";
import { questionsOfPaper } from "../../../device/papers/finding";
import { ask, useAnswer } from "../../../device/studyData";
import { useBank } from "../../../rules/practice";
import { dateAndTime, percent } from "../../../text/formats";
import { said } from "../../../text/said";
import { count, joined, plural, t } from "../../../text/words";
import { ButtonLink } from "../../../ui/Button";
import { Figures } from "../../../ui/Meter";
import { Onward } from "../../../ui/Onward";
import { Cover, Row } from "../../../ui/Row";
import { nextStop } from "../../../ui/run";
import { Screen } from "../../../ui/Screen";
import { Ending, praiseFor } from "../../accounts/rewards/Ending";
import { MarkedAnswers } from "./MarkedAnswers";
import { SectionScores } from "./SectionScores";
import { viewOf } from "./viewOf";
import { clockFace } from "./wording";

export default function ResultScreen({ id }: { id: string }): ReactElement {
  const bank = useBank([]);
  const paper = useMemo(() => ask("paper", { id }), [id]);
  const { due } = useAnswer("mistakes", {});
  const found = useFetched(
    useCallback(() => questionsOfPaper(id), [id]),
    { key: id },
  );
  const asked = found.value;
  const answers = useMemo(
    () =>
      asked &&
      paper.answers.map((answer, place) => ({
        ...answer,
        question: viewOf(bank, asked.questions[place], answer.question),
      })),
    [bank, paper, asked],
  );
  const time: [string, string][] = paper.isKeyedIn ? [] : [[clockFace(paper.seconds), t("time taken")]];
  const figures = (
    <Figures
      items={[
        [t("{score} / {total}", { score: paper.score, total: paper.total }), t("right|under a score")],
        [percent(paper.percent), t("score|under a percentage")],
        ...time,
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
      <SectionScores sections={paper.sections} />
      {asked?.writing && !paper.isKeyedIn && (
        <ul className="rows">
          <Row
            to={`/results/${id}/writing`}
            cover={<Cover icon="pencil" tint={5} />}
            title={t("Writing task")}
            detail={joined(t("Not marked"), count(asked.writing.minutes, "minute"))}
          />
        </ul>
      )}
      <Waiting on={found} />
      {answers && <MarkedAnswers answers={answers} />}
    </Screen>
  );
}

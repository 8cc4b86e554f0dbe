import { type ReactElement, useState } from "react";
import { request } from "../../../../device/data/request";
import type { Question } from "../../../../rules/questions";
import { count, plural, t } from "../../../../text/words";
import { Button, ButtonLink } from "../../../../ui/Button";
import { Confirm } from "../../../../ui/Dialog";
import { Empty } from "../../../../ui/Empty";
import { go } from "../../../../ui/router";
import { attemptAsync } from "../../../../ui/Toast";
import { useKeys } from "../../../../ui/useKeys";
import { Explanation } from "../../../practice/questions/Explanation";
import { Passage, Prompt } from "../../../practice/questions/Prompt";
import { QuestionHeading } from "../../../practice/questions/QuestionHeading";
import { OptionContent } from "../../../practice/questions/Rich";
import { letterOf } from "../../../practice/questions/wording";
import { AnswerSpread } from "../results/AnswerSpread";
import { QuizFrame, type QuizProps } from "./QuizFrame";

/** The whole room sees this screen, so it names only those at the top. */
const placesShown = 5;

export function Hosting({ id, quiz, reload, isCutOff }: QuizProps): ReactElement {
  const [isEnding, setEnding] = useState(false);
  const { phase, players, place, total } = quiz;
  const question = quiz.question as Question | null | undefined;

  async function step(isEnding = false): Promise<void> {
    setEnding(false);
    await request("POST /api/v1/live-quizzes/:id/steps", { from: quiz.step, isEnding }, { id });
    await reload();
  }

  async function cancel(): Promise<void> {
    await request("DELETE /api/v1/assignments/:id", undefined, { id });
    go(`/classes/${quiz.classId}`, { replace: true });
  }

  const next = (): Promise<void> => attemptAsync(step);
  useKeys(phase === "over" ? {} : { " ": next, enter: next });
  const action =
    phase === "gathering"
      ? t("Start the quiz")
      : phase === "asking"
        ? t("Show the answer")
        : place + 1 < total
          ? t("Next question")
          : t("Finish");
  return (
    <QuizFrame quiz={quiz} isCutOff={isCutOff}>
      <div className="pile grow on-the-board">
        {phase === "gathering" && (
          <>
            <Empty
              icon="play"
              title={quiz.title}
              text={t("Pupils: open Swot, and tap this quiz in Today. You can join or come back at any time.")}
            />
            <h2 aria-live="polite">{plural(players.length, "{n} pupil has joined", "{n} pupils have joined")}</h2>
            <ul className="chips">
              {players.map((player) => (
                <li key={player.id} className="chip">
                  <bdi>{player.name}</bdi>
                </li>
              ))}
            </ul>
          </>
        )}
        {question && (
          <>
            <QuestionHeading
              key={place}
              text={t("Question {number} of {total}", { number: place + 1, total })}
              question={question}
              isAlone
            >
              <span className="chip" role="status">
                {t("{answered} of {total} answered", {
                  answered: players.filter(({ hasAnswered }) => hasAnswered).length,
                  total: players.length,
                })}
              </span>
            </QuestionHeading>
            <Passage passage={question.passage} />
            <Prompt question={question} />
            {phase === "asking" ? (
              <Options question={question} />
            ) : (
              <AnswerSpread question={question} spread={quiz.spread} isWhole />
            )}
            {phase === "showing" && <Explanation question={question} />}
          </>
        )}
        {phase === "over" && (
          <>
            <Empty
              icon="crown"
              title={t("That’s the end. Well played!")}
              text={plural(players.length, "{n} pupil took on {questions}.", "{n} pupils took on {questions}.", {
                questions: count(total, "question"),
              })}
            />
            <ol className="rows" aria-label={t("Top scores")} hidden={!players[0]?.score}>
              {players
                .filter(({ score }) => score > 0 && score >= (players[placesShown - 1]?.score ?? 0))
                .map(({ id, name, score }) => (
                  <li key={id} className="row">
                    <span className="letter">{players.findIndex((each) => each.score === score) + 1}</span>
                    <bdi className="row-title grow">{name}</bdi>
                    <span className="tally">{t("{score} / {total}", { score, total })}</span>
                  </li>
                ))}
            </ol>
          </>
        )}
      </div>
      <div className="study-actions buttons">
        {phase === "over" ? (
          <ButtonLink to={`/assignments/${id}`} look="main">
            {t("See everyone’s results")}
          </ButtonLink>
        ) : (
          <>
            {phase === "gathering" ? (
              <Button onClick={() => attemptAsync(cancel)}>{t("Cancel the quiz")}</Button>
            ) : (
              <Button onClick={() => setEnding(true)}>{t("End early")}</Button>
            )}
            <Button look="main" onClick={next}>
              {action}
            </Button>
          </>
        )}
      </div>
      {isEnding && (
        <Confirm
          title={t("End the quiz now?")}
          action={t("End the quiz")}
          onConfirm={() => attemptAsync(() => step(true))}
          onClose={() => setEnding(false)}
        >
          {plural(
            place + 1,
            "It is marked out of the {n} question asked so far.",
            "It is marked out of the {n} questions asked so far.",
          )}
        </Confirm>
      )}
    </QuizFrame>
  );
}

function Options({ question }: { question: Question }): ReactElement {
  const isMatching = question.format === "matching";
  const groups = question.groups.map((each, group) => ({ ...each, group }));
  if (groups.length === 0) return <p className="soft">{t("Type your answer on your device.")}</p>;
  return (
    <>
      {isMatching && (
        <ul className="chips" aria-label={t("To match")}>
          {groups.map(({ label, group }) => (
            <li key={group} className="chip">
              {label && <OptionContent option={label} />}
            </li>
          ))}
        </ul>
      )}
      {groups.slice(0, isMatching ? 1 : undefined).map(({ options, group }) => (
        <ul key={group} className={options[0]?.figure ? "choices pictures" : "gallery"}>
          {options.map((option, place) => (
            <li key={option.value} className="choice">
              <span className="letter">{letterOf(question, group, place)}</span>
              <span className="grow">
                <OptionContent option={option} />
              </span>
            </li>
          ))}
        </ul>
      ))}
    </>
  );
}

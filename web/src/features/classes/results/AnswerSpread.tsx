import type { ReactElement } from "react";
import type { Given, Question } from "../../../rules/questions";
import { figure } from "../../../text/formats";
import { t } from "../../../text/words";
import { Icon } from "../../../ui/Icon";
import { OptionContent } from "../../questions/Rich";
import { describe, isSingleChoice, letterOf } from "../../questions/wording";
import type { QuestionResult } from "../classData";

interface Props {
  question: Question;
  spread: QuestionResult["spread"];
  /** Whether to show every option of a single choice in its place, even those that nobody chose. */
  isWhole?: boolean;
}

const mostWrongShown = 4;

/** A bar for the right answer, and for the wrong ones that were given most. */
export function AnswerSpread({ question, spread, isWhole = false }: Props): ReactElement {
  const isSingle = isSingleChoice(question);
  const options = isSingle ? (question.groups[0]?.options ?? []) : [];
  const same = (one: unknown, other: unknown): boolean => JSON.stringify(one) === JSON.stringify(other);
  const barFor = (given: Given): QuestionResult["spread"][number] =>
    spread.find((each) => same(each.given, given)) ?? { given, count: 0, isRight: same(given, question.right) };
  const bars =
    isWhole && isSingle
      ? options.map(({ value }) => barFor([[value]]))
      : [barFor(question.right), ...spread.filter(({ isRight }) => !isRight).slice(0, mostWrongShown)];
  const total = Math.max(
    1,
    spread.reduce((sum, { count }) => sum + count, 0),
  );
  return (
    <ul className="answer-spread" aria-label={t("Answers given")}>
      {bars.map(({ given, count, isRight }) => {
        const place = options.findIndex(({ value }) => same([[value]], given));
        const option = options[place];
        return (
          <li key={JSON.stringify(given)} data-right={isRight}>
            <Icon name={isRight ? "tick" : "close"} />
            <span className="unseen">{isRight ? t("Right:|before an answer") : t("Wrong:|before an answer")} </span>
            <span className="grow">
              {option ? (
                <>
                  {letterOf(question, 0, place)}: <OptionContent option={option} />
                </>
              ) : (
                describe(question, given as Given)
              )}
            </span>
            <strong>{figure(count)}</strong>
            <progress value={count} max={total} aria-hidden="true" />
          </li>
        );
      })}
    </ul>
  );
}

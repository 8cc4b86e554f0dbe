import type { ReactElement } from "react";
import type { Given, Question } from "../../../rules/questions";
import { t } from "../../../text/words";
import { Icon } from "../../../ui/Icon";
import { Passage, Prompt } from "../../questions/Prompt";
import { OptionContent } from "../../questions/Rich";
import { describe, letterOf } from "../../questions/wording";
import type { QuestionResult } from "../classData";
import { joined } from "../wording";
import { heat } from "./Grids";

interface Props {
  question: Question;
  spread: QuestionResult["spread"];
  /** Whether to show every option of a single choice in its place, even those that nobody chose. */
  isWhole?: boolean;
}

const mostWrongShown = 4;

/** A bar for the right answer, and for the wrong ones that were given most. */
export function AnswerSpread({ question, spread, isWhole = false }: Props): ReactElement {
  const isSingle = question.format === "single" || question.format === "trueOrFalse";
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
            <span className="unseen">{isRight ? "Right: " : "Wrong: "}</span>
            <span className="grow">
              {option ? (
                <>
                  {letterOf(question, 0, place)}: <OptionContent option={option} />
                </>
              ) : (
                describe(question, given as Given)
              )}
            </span>
            <strong>{count}</strong>
            <progress value={count} max={total} aria-hidden="true" />
          </li>
        );
      })}
    </ul>
  );
}

export function QuestionCard({
  result,
  namesWork = false,
}: {
  result: QuestionResult;
  namesWork?: boolean;
}): ReactElement {
  const question = result.question as Question;
  return (
    <article className="panel pile question-card">
      <div className="spread">
        <h3 className="soft small">
          {joined(namesWork && result.title, `Question ${result.place + 1}`, question.topic)}
        </h3>
        {result.answered > 0 && (
          <span className="chip" data-heat={heat(result.percent)}>
            {result.right} of {result.answered} right
          </span>
        )}
      </div>
      <Passage passage={question.passage} isOpen={false} />
      <Prompt question={question} />
      <AnswerSpread question={question} spread={result.spread} isWhole={result.answered === 0} />
    </article>
  );
}

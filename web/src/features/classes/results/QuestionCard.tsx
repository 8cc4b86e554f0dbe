import type { ReactElement } from "react";
import type { Question } from "../../../rules/questions";
import { joined, t } from "../../../text/words";
import { Passage, Prompt } from "../../questions/Prompt";
import { topicOf } from "../../questions/wording";
import type { QuestionResult } from "../classData";
import { AnswerSpread } from "./AnswerSpread";
import { heat } from "./marks";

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
          {joined(namesWork && result.title, t("Question {number}", { number: result.place + 1 }), topicOf(question))}
        </h3>
        {result.answered > 0 && (
          <span className="chip" data-heat={heat(result.percent)}>
            {t("{right} of {total} right", { right: result.right, total: result.answered })}
          </span>
        )}
      </div>
      <Passage passage={question.passage} isOpen={false} />
      <Prompt question={question} />
      <AnswerSpread question={question} spread={result.spread} isWhole={result.answered === 0} />
    </article>
  );
}

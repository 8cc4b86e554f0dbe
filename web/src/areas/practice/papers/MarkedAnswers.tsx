import { type ReactElement, useState } from "react";
import type { Given, Question } from "../../../rules/questions";
import { figure } from "../../../text/formats";
import { t } from "../../../text/words";
import { Switcher } from "../../../ui/Switcher";
import { Reviewed } from "../questions/Reviewed";
import { topicOf } from "../questions/wording";

interface Props {
  answers: { question: Question | null; given?: Given | null; right: boolean; isWaiting?: boolean }[];
}

function isMissed({ question, right, isWaiting }: Props["answers"][number]): boolean {
  return !right && !isWaiting && !question?.isDropped;
}

/** A paper's questions with their answers: all of them, or those that were missed. */
export function MarkedAnswers({ answers }: Props): ReactElement {
  const [showsAll, setShowsAll] = useState(true);
  const numbered = answers.map((answer, index) => ({ ...answer, number: index + 1 }));
  return (
    <>
      {answers.some(isMissed) && (
        <Switcher
          label={t("Questions to show")}
          options={[
            [true, t("All")],
            [false, t("Missed")],
          ]}
          value={showsAll}
          onChange={setShowsAll}
        />
      )}
      {numbered
        .filter((answer) => showsAll || isMissed(answer))
        .map(
          ({ number, question, given, right, isWaiting }) =>
            question && (
              <Reviewed
                key={number}
                heading={`${figure(number)}. ${topicOf(question)}`}
                question={question}
                given={given ?? null}
                isRight={right}
                isWaiting={isWaiting}
              />
            ),
        )}
    </>
  );
}

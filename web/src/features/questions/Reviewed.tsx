import type { ReactElement } from "react";
import type { Given, Question } from "../../rules/questions";
import { t } from "../../text/words";
import { Note } from "../../ui/Note";
import { Choices } from "./Choices";
import { Explanation } from "./Explanation";
import { FlagQuestion } from "./FlagQuestion";
import { Passage, Prompt } from "./Prompt";
import { QuestionHeading } from "./QuestionHeading";
import { describe } from "./wording";

interface Props {
  heading: string;
  question: Question;
  given: Given | null;
  isRight: boolean;
}

/** A question after the event: the answer given, the right one, and why. */
export function Reviewed({ heading, question, given, isRight }: Props): ReactElement {
  const said =
    given === null
      ? t("You did not answer.")
      : `${isRight ? "Right!" : "Not quite."} You said ${describe(question, given)}.`;
  return (
    <article className="pile">
      <hr />
      <QuestionHeading text={heading} question={question}>
        <FlagQuestion question={question.ref} />
      </QuestionHeading>
      {question.changed ? (
        <Note>
          You got this one {isRight ? "right" : "wrong"}. Swot has been updated since, and cannot show it again.
        </Note>
      ) : (
        <>
          <Passage passage={question.passage} isOpen={false} />
          <Prompt question={question} />
          {question.format !== "matching" && <Choices question={question} given={given} />}
          <p className={isRight ? "good-text" : "bad-text"}>
            <strong>{said}</strong>
          </p>
          {!isRight && <p>The answer is {describe(question, question.right)}.</p>}
          <Explanation question={question} />
        </>
      )}
    </article>
  );
}

import type { ReactElement } from "react";
import type { Given, Marking, Question, QuestionRef } from "../../../rules/questions";
import { t } from "../../../text/words";
import { Button } from "../../../ui/Button";
import { Empty } from "../../../ui/Empty";
import { TryQuestion } from "../questions/TryQuestion";

export interface RetryProps {
  question: QuestionRef;
  onFirstTry: (right: boolean, helped: boolean) => void;
  onNext: () => void;
}

interface Props extends Omit<RetryProps, "question"> {
  question: Question | null | undefined;
  /** For a question that is missing: whether it has been removed, or is only out of reach. */
  isGone: boolean;
  mark: (asked: { answer: unknown; given: Given }) => Marking;
}

/** A mistake from a course or a bank, whose question may no longer be there. */
export function WrittenMistake({ question, isGone, mark, onFirstTry, onNext }: Props): ReactElement {
  if (question) {
    return (
      <TryQuestion
        question={question}
        mark={(given) => mark({ answer: question.answer, given })}
        onFirstTry={(_, right, helped) => onFirstTry(right, helped)}
        onNext={onNext}
      />
    );
  }
  // A question that has been removed counts as right, and so leaves in time. One that is only out of reach waits.
  const passOver = (): void => {
    onFirstTry(isGone, false);
    onNext();
  };
  return (
    <Empty
      icon="book"
      title={t("This question is not here")}
      text={t("It has been taken out, or it is not on this device.")}
    >
      <Button look="main" onClick={passOver}>
        {t("Skip it")}
      </Button>
    </Empty>
  );
}

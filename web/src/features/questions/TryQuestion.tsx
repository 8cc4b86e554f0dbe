import { type ReactElement, useEffect, useRef, useState } from "react";
import type { Given, Question } from "../../rules/questions";
import { t } from "../../text/words";
import { Button } from "../../ui/Button";
import { Note } from "../../ui/Note";
import { useKeys } from "../../ui/useKeys";
import { Choices } from "./Choices";
import { Explanation } from "./Explanation";
import { FlagQuestion } from "./FlagQuestion";
import { Prompt } from "./Prompt";
import { QuestionHeading } from "./QuestionHeading";
import { isFilledIn, isSingleChoice, rightAnswer, topicOf } from "./wording";

interface Props {
  question: Question;
  isRight: (given: Given) => boolean;
  /** Only the first try scores. */
  onFirstTry: (given: Given, isRight: boolean) => void;
  onNext: () => void;
}

/** One question with instant feedback: try until it is right, then see why. */
export function TryQuestion({ question, isRight, onFirstTry, onNext }: Props): ReactElement {
  const [given, setGiven] = useState<Given | null>(null);
  const [misses, setMisses] = useState<Given[]>([]);
  const [ending, setEnding] = useState<"right" | "shown" | null>(null);
  const [isJustMissed, setJustMissed] = useState(false);
  const feedback = useRef<HTMLDivElement>(null);
  const isSingle = isSingleChoice(question);

  useEffect(() => {
    if (!ending && !isJustMissed) return;
    feedback.current?.focus({ preventScroll: true });
    feedback.current?.scrollIntoView({ block: "nearest" });
  }, [ending, isJustMissed]);

  function check(): void {
    if (!isFilledIn(question, given) || isJustMissed) return;
    const verdict = isRight(given);
    if (misses.length === 0) onFirstTry(given, verdict);
    if (verdict) {
      setEnding("right");
      return;
    }
    setMisses([...misses, given]);
    setJustMissed(true);
    if (isSingle) setGiven(null);
  }

  function change(next: Given): void {
    setGiven(next);
    setJustMissed(false);
  }

  useKeys({ enter: ending ? onNext : check });
  return (
    <>
      <div className="pile grow">
        <QuestionHeading text={topicOf(question)} question={question} isAlone>
          <FlagQuestion question={question.ref} />
        </QuestionHeading>
        <Prompt question={question} />
        <Choices
          question={question}
          given={given}
          onChange={ending ? undefined : change}
          ruledOut={isSingle ? misses.flat(2).map(Number) : []}
        />
        <div ref={feedback} tabIndex={-1} className="pile feedback">
          {ending === "right" && (
            <Note tone="good">
              {misses.length === 0 ? t("Right! Well done.") : t("That's it. Good for trying again.")}
            </Note>
          )}
          {ending === "shown" && <Note>{rightAnswer(question)}</Note>}
          {ending && <Explanation question={question} />}
          {!ending && isJustMissed && <Note tone="bad">{t("Not quite. Have another go.")}</Note>}
        </div>
      </div>
      <div className="study-actions buttons">
        {!ending && misses.length > 1 && <Button onClick={() => setEnding("shown")}>{t("Show me")}</Button>}
        <Button
          look="main"
          disabled={!ending && (isJustMissed || !isFilledIn(question, given))}
          onClick={ending ? onNext : check}
        >
          {ending ? t("Next") : t("Check|an answer")}
        </Button>
      </div>
    </>
  );
}

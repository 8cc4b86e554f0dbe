import { type ReactElement, type ReactNode, useEffect, useRef } from "react";
import type { Question } from "../../../rules/questions";
import { t } from "../../../text/words";
import { ReadAloud } from "../../../ui/ReadAloud";
import { spokenQuestion } from "./wording";

interface Props {
  text: string;
  question: Question;
  /** Whether this is the one question on screen, and so takes the focus when it appears. */
  isAlone?: boolean;
  children?: ReactNode;
}

export function QuestionHeading({ text, question, isAlone = false, children }: Props): ReactElement {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    if (!isAlone) return;
    // After its first question, a passage has been read, so the question itself comes into view.
    const passage = document.querySelector<HTMLElement>(".passage");
    heading.current?.focus({ preventScroll: true });
    if (passage?.dataset.seen) heading.current?.scrollIntoView({ block: "center" });
    else scrollTo(0, 0);
    if (passage) passage.dataset.seen = "yes";
  }, [isAlone]);
  return (
    <div className="study-tools">
      <h2
        ref={heading}
        tabIndex={-1}
        className="soft small question-name"
        aria-description={isAlone ? question.prompt.spoken : undefined}
      >
        {text}
      </h2>
      <ReadAloud text={spokenQuestion(question)} label={t("Read the question aloud")} />
      {children}
    </div>
  );
}

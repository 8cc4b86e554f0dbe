import { type ReactElement, useEffect, useRef, useState } from "react";
import type { SteppedExample } from "../../../rules/types";
import { t } from "../../../text/words";
import { Button } from "../../../ui/Button";
import { Note } from "../../../ui/Note";
import { useKeys } from "../../../ui/useKeys";
import { Choices } from "../questions/Choices";
import { Prompt } from "../questions/Prompt";
import { QuestionHeading } from "../questions/QuestionHeading";
import { Working } from "../questions/Working";
import { rightAnswer } from "../questions/wording";
import { Steps } from "./Steps";

interface Props {
  example: SteppedExample;
  onBack: () => void;
  onNext: () => void;
}

/** A question whose working comes a step at a time. The last step brings its drawings and its answer. */
export function Worked({ example: { question, steps }, onBack, onNext }: Props): ReactElement {
  const [shown, setShown] = useState(0);
  const working = useRef<HTMLDivElement>(null);
  const isWhole = shown >= steps.length;
  const forward = isWhole ? onNext : () => setShown(shown + 1);
  useKeys({ enter: forward });
  useEffect(() => {
    if (shown > 0) working.current?.querySelector("li:last-child")?.scrollIntoView({ block: "nearest" });
  }, [shown]);

  return (
    <>
      <div className="pile grow">
        <QuestionHeading text={t("Watch this one")} question={question} isAlone />
        <Prompt question={question} />
        <Choices question={question} given={null} isMarked={isWhole} />
        <div ref={working} className="pile" aria-live="polite">
          <Steps title={t("Step by step")} steps={steps.slice(0, shown)} />
          {isWhole && question.working && <Working frames={question.working} />}
          {isWhole && <Note tone="good">{rightAnswer(question)}</Note>}
        </div>
      </div>
      <div className="study-actions buttons side-by-side">
        <Button onClick={onBack}>{t("Back|to the page before")}</Button>
        <Button look="main" onClick={forward}>
          {isWhole ? t("Now you try") : shown === 0 ? t("First step") : t("Next step")}
        </Button>
      </div>
    </>
  );
}

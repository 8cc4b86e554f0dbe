import { type ReactElement, Suspense, useState } from "react";
import { act, ask, useAnswer } from "../../device/desk";
import { useBank } from "../../rules/practice";
import type { Mistakes } from "../../rules/progress";
import type { QuestionRef } from "../../rules/questions";
import { count, t } from "../../text/words";
import { ButtonLink } from "../../ui/Button";
import { Empty } from "../../ui/Empty";
import { Loading } from "../../ui/Loading";
import { Figures } from "../../ui/Meter";
import { BankMistake } from "../banks/BankMistake";
import { CourseMistake } from "../courses/CourseMistake";
import { Passage } from "../questions/Prompt";
import { StudyFrame } from "../questions/StudyFrame";
import { TryQuestion } from "../questions/TryQuestion";

export interface RetryProps {
  question: QuestionRef;
  onFirstTry: (right: boolean) => void;
  onNext: () => void;
}

export default function MistakesScreen(): ReactElement {
  const mistakes = useAnswer("mistakes", {});
  // The question stays while its explanation is read, though it is no longer due.
  const [held, setHeld] = useState(mistakes.next);
  const [done, setDone] = useState(0);
  const question = held ?? mistakes.next;
  const Retry =
    question?.type === "course" ? CourseMistake : question?.type.startsWith("bank:") ? BankMistake : GeneratedMistake;

  function note(asked: QuestionRef, right: boolean): void {
    setHeld(asked);
    setDone(done + 1);
    act("record", { event: { type: "questionAnswered", question: asked, right, retry: true } });
  }

  return (
    <StudyFrame title={t("Mistakes")} leaveTo="/" done={done} total={done + mistakes.due}>
      {question ? (
        <Suspense fallback={<Loading />}>
          <Retry
            key={question.key}
            question={question}
            onFirstTry={(right) => note(question, right)}
            onNext={() => setHeld(ask("mistakes", {}).next)}
          />
        </Suspense>
      ) : (
        <NoneDue mistakes={mistakes} hasRetried={done > 0} />
      )}
    </StudyFrame>
  );
}

function GeneratedMistake({ question: ref, onFirstTry, onNext }: RetryProps): ReactElement {
  const bank = useBank();
  const [question] = useState(() => bank.call("question", { ref }).result);
  return (
    <>
      <Passage passage={question.passage} />
      <TryQuestion
        question={question}
        isRight={(given) => bank.call("mark", { answer: question.answer, given }).result}
        onFirstTry={(_, right) => onFirstTry(right)}
        onNext={onNext}
      />
    </>
  );
}

function NoneDue({ mistakes, hasRetried }: { mistakes: Mistakes; hasRetried: boolean }): ReactElement {
  const { later, mastered, daysToWait } = mistakes;
  const when = daysToWait === 1 ? "tomorrow" : `in ${count(daysToWait ?? 0, "day")}`;
  return (
    <div className="pile">
      <Empty
        icon={hasRetried ? "tick" : "sun"}
        title={hasRetried ? t("That is all for today") : t("No mistakes to retry")}
        text={
          later > 0
            ? t("The next one comes back {when}. Get it right four times, and it is mastered.", { when })
            : t("When you miss a question, it waits for you here. Mistakes are how we learn.")
        }
      >
        <ButtonLink to="/practice">{t("Practise")}</ButtonLink>
        <ButtonLink to="/" look="main">
          {t("Back to Today")}
        </ButtonLink>
      </Empty>
      {later + mastered > 0 && (
        <Figures
          items={[
            [later, "still learning"],
            [mastered, "mastered"],
          ]}
        />
      )}
    </div>
  );
}

import { type ReactElement, Suspense, useRef, useState } from "react";
import { Ending, praiseFor } from "../../areas/accounts/rewards/Ending";
import { CourseMistake } from "../../areas/courses/courses/CourseMistake";
import { BankMistake } from "../../areas/practice/banks/BankMistake";
import { FreshRetry } from "../../areas/practice/practice/FreshRetry";
import { recordTry } from "../../areas/practice/practice/recordTry";
import { ask, useAnswer } from "../../device/studyData";
import type { Mistakes } from "../../rules/progress";
import type { QuestionRef } from "../../rules/questions";
import { inDays } from "../../text/spans";
import { t } from "../../text/words";
import { ButtonLink } from "../../ui/Button";
import { Empty } from "../../ui/Empty";
import { Loading } from "../../ui/Loading";
import { Figures } from "../../ui/Meter";
import { Onward } from "../../ui/Onward";
import { carryOn } from "../../ui/run";
import { StudyFrame } from "../../ui/StudyFrame";

export default function MistakesScreen(): ReactElement {
  const mistakes = useAnswer("mistakes", {});
  // The question stays while its explanation is read, though it is no longer due.
  const [held, setHeld] = useState(mistakes);
  const [marks, setMarks] = useState<boolean[]>([]);
  const recorded = useRef<string | null>(null);
  const { next: question, mends } = held.next ? held : mistakes;
  const [turn, setTurn] = useState(0);
  const Written = question?.type === "course" ? CourseMistake : BankMistake;

  function note(asked: QuestionRef, right: boolean, helped: boolean): void {
    if (!held.next) setHeld(mistakes);
    setMarks([...(recorded.current ? marks.slice(0, -1) : marks), right]);
    recorded.current = recordTry(asked, { right, helped, retry: true, mends: mends ?? undefined }, recorded.current);
  }

  function moveOn(): void {
    const following = ask("mistakes", {});
    recorded.current = null;
    setHeld(following);
    setTurn(turn + 1);
    carryOn(!following.next);
  }

  return (
    <StudyFrame title={t("Mistakes")} leaveTo="/" done={marks.length} total={marks.length + mistakes.due}>
      {question ? (
        <Suspense fallback={<Loading />}>
          {mends ? (
            <FreshRetry key={turn} missed={question} onFirstTry={note} onNext={moveOn} />
          ) : (
            <Written
              key={turn}
              question={question}
              onFirstTry={(right, helped) => note(question, right, helped)}
              onNext={moveOn}
            />
          )}
        </Suspense>
      ) : (
        <NoneDue mistakes={mistakes} marks={marks} />
      )}
    </StudyFrame>
  );
}

/** `marks` are those of this sitting's retries. */
function NoneDue({ mistakes, marks }: { mistakes: Mistakes; marks: boolean[] }): ReactElement {
  const { later, mastered, daysToWait } = mistakes;
  const when = inDays(daysToWait ?? 0);
  const outlook =
    later > 0
      ? t("The next one comes back {when}. Get it right four times, and it is mastered.", { when })
      : mastered > 0
        ? t("You have mastered every mistake. Brilliant!")
        : t("When you miss a question, one like it waits for you here. Mistakes are how we learn.");
  const figures = later + mastered > 0 && (
    <Figures
      items={[
        [later, t("still learning")],
        [mastered, t("mastered")],
      ]}
    />
  );
  const practise = <ButtonLink to="/practice">{t("Practise")}</ButtonLink>;
  if (marks.length > 0) {
    const right = marks.filter(Boolean).length;
    return (
      <Ending
        title={t("That is all for today")}
        text={t("{right} out of {total} right first time.", { right, total: marks.length })}
        praise={praiseFor(right, marks.length)}
        details={
          <>
            <p className="soft small">{outlook}</p>
            {figures}
          </>
        }
        others={practise}
        main={<Onward />}
      />
    );
  }
  return (
    <div className="pile">
      <Empty icon="sun" title={t("No mistakes to retry")} text={outlook}>
        {practise}
        <Onward />
      </Empty>
      {figures}
    </div>
  );
}

import { type ReactElement, useEffect, useRef, useState } from "react";
import { writeLocal } from "../../../device/localStore";
import { findSitting, useKeptSitting } from "../../../device/sittings";
import { ask } from "../../../device/studyData";
import { newSeed } from "../../../rules/module";
import { useBank } from "../../../rules/practice";
import type { Question } from "../../../rules/questions";
import { said } from "../../../text/said";
import { plural, t } from "../../../text/words";
import { Button, ButtonLink } from "../../../ui/Button";
import { Missing } from "../../../ui/Missing";
import { Note } from "../../../ui/Note";
import { StudyFrame } from "../../../ui/StudyFrame";
import { Ending, praiseFor } from "../../accounts/rewards/Ending";
import { Passage } from "../questions/Prompt";
import { TryQuestion } from "../questions/TryQuestion";
import { recordTry } from "./recordTry";
import { findChoice } from "./subjects";

/** Practice in a subject or one topic, a quiz at a time. */
export default function QuizScreen({ choice }: { choice: string }): ReactElement {
  const bank = useBank();
  const [found] = useState(() => findChoice(bank, choice));
  // When nothing is due, Today offers more of the same subject.
  useEffect(() => {
    if (found) writeLocal("subject", { id: found.subject.id, title: found.subject.title });
  }, [found]);
  const deal = (): Question =>
    bank.call("nextQuestion", { choice, results: ask("results", {}), seed: newSeed() }).result;
  return found ? (
    <Quiz choice={choice} title={said(found.title)} leaveTo={`/practice/${found.subject.id}`} deal={deal} />
  ) : (
    <Missing />
  );
}

interface Run {
  marks: boolean[];
  /** Null once the quiz is over. */
  question: Question | null;
}

interface Props {
  choice: string;
  title: string;
  leaveTo: string;
  /** How many different questions there are, if that may be fewer than a quiz holds. */
  most?: number;
  deal: () => Question | null;
}

export function Quiz({ choice, title, leaveTo, most = Number.POSITIVE_INFINITY, deal }: Props): ReactElement {
  const bank = useBank();
  const [quizLength] = useState(() => Math.min(most, bank.call("catalogue", {}).result.quizLength));
  const name = `quiz.${choice}`;
  const [run, setRun] = useState((): Run => {
    const kept = findSitting<Run>(name);
    const marks = kept?.marks ?? [];
    return { marks, question: marks.length < quizLength ? (kept?.question ?? deal()) : null };
  });
  const [turn, setTurn] = useState(0);
  const recorded = useRef<string | null>(null);
  const { marks, question } = run;
  // A question that has been tried is not asked again on coming back.
  useKeptSitting(
    name,
    recorded.current ? { marks, question: null } : run,
    marks.length > 0 && marks.length < quizLength,
  );
  const score = marks.filter(Boolean).length;

  function carryOn(sofar: boolean[]): void {
    const next = { marks: sofar, question: sofar.length < quizLength ? deal() : null };
    recorded.current = null;
    setRun(next);
    setTurn(turn + 1);
  }

  function note(asked: Question, right: boolean): void {
    const all = [...(recorded.current ? marks.slice(0, -1) : marks), right];
    recorded.current = recordTry(asked.ref, right, false, recorded.current);
    setRun({ ...run, marks: all });
  }

  return (
    <StudyFrame title={title} leaveTo={leaveTo} done={marks.length} total={quizLength}>
      <Passage passage={question?.passage ?? null} />
      {question ? (
        <TryQuestion
          key={turn}
          question={question}
          mark={(given) => bank.call("mark", { answer: question.answer, given }).result}
          onFirstTry={(_, right) => note(question, right)}
          onNext={() => carryOn(marks)}
        />
      ) : (
        <QuizEnd score={score} total={quizLength} onMore={() => carryOn([])} />
      )}
    </StudyFrame>
  );
}

/** After a poor quiz the main button goes over what was missed, which shows how each is done. */
function QuizEnd({ score, total, onMore }: { score: number; total: number; onMore: () => void }): ReactElement {
  const praise = praiseFor(score, total);
  const missed = total - score;
  const more = (
    <Button look={praise === "poor" ? "plain" : "main"} onClick={onMore}>
      {t("Keep going")}
    </Button>
  );
  const help = (
    <ButtonLink to="/mistakes" look="main">
      {t("Go over the ones I missed")}
    </ButtonLink>
  );
  return (
    <Ending
      title={t("{score} out of {total} right first time", { score, total })}
      praise={praise}
      details={
        missed > 0 && (
          <Note>
            {plural(missed, "{n} question will come back in Today.", "{n} questions will come back in Today.")}
          </Note>
        )
      }
      others={
        <>
          <ButtonLink to="/">{t("Back to Today")}</ButtonLink>
          {praise === "poor" ? more : <ButtonLink to="/progress">{t("See my progress")}</ButtonLink>}
        </>
      }
      main={praise === "poor" ? help : more}
    />
  );
}

import { type ReactElement, useCallback, useMemo, useState } from "react";
import { go } from "../../app/router";
import { act, ask, useAnswer } from "../../device/desk";
import { type Attempt, type Bank, type Step, useBank } from "../../rules/practice";
import type { QuestionRef } from "../../rules/questions";
import { Button, ButtonLink, IconButton } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Empty } from "../../ui/Empty";
import { Title } from "../../ui/Screen";
import { toast } from "../../ui/Toast";
import { useKeys } from "../../ui/useKeys";
import { count } from "../../ui/words";
import { Choices } from "../questions/Choices";
import { Passage, Prompt } from "../questions/Prompt";
import { QuestionHeading } from "../questions/QuestionHeading";
import { Overview } from "./Overview";
import { Timer } from "./Timer";
import { useLeaveWarning } from "./useLeaveWarning";
import "./papers.css";

const name = "attempt";

/** Every step is stored at once, so a reload keeps the answers and the clock. */
function take(bank: Bank, step: Step): void {
  const before = ask("kept", { name }) as Attempt | null;
  if (!before) return;
  const { attempt, handedIn } = bank.call("step", { attempt: before, step }).result;
  if (handedIn) go(`/results/${act("record", { event: handedIn, finishing: name })}`, { replace: true });
  else act("keep", { name, value: attempt });
  if (attempt.section > before.section && step.do !== "finish") toast("Time is up. Your answers are handed in.");
}

export default function AttemptScreen(): ReactElement {
  const bank = useBank();
  const attempt = useAnswer("kept", { name }) as Attempt | null;
  const section = attempt?.sections[attempt.section];
  const ref = attempt?.questions[attempt.place];
  if (attempt?.begunAt && section && ref)
    return <Sitting bank={bank} attempt={attempt} section={section} current={ref} />;
  return (
    <div className="screen">
      <Title text={attempt?.title ?? "Timed paper"} />
      {section ? (
        <Empty
          icon="clock"
          title={`Next: ${section.title}`}
          text={`${count(section.count, "question")} in ${count(Math.round(section.seconds / 60), "minute")}. Have a stretch. The clock starts when you are ready.`}
        >
          <ButtonLink to="/papers">Take a break</ButtonLink>
          <Button look="main" onClick={() => take(bank, { do: "begin" })}>
            Start this section
          </Button>
        </Empty>
      ) : (
        <Empty icon="clock" title="No paper is open" text="Choose one to start.">
          <ButtonLink to="/papers" look="main">
            See the papers
          </ButtonLink>
        </Empty>
      )}
    </div>
  );
}

interface SittingProps {
  bank: Bank;
  attempt: Attempt;
  section: Attempt["sections"][number];
  current: QuestionRef;
}

function Sitting({ bank, attempt, section, current }: SittingProps): ReactElement {
  const [dialog, setDialog] = useState<"leave" | "overview" | null>(null);
  const { type, seed, difficulty, key } = current;
  const question = useMemo(
    () => bank.call("question", { ref: { type, seed, difficulty, key } }).result,
    [bank, type, seed, difficulty, key],
  );
  const secondsLeft = useCallback(() => bank.call("secondsLeft", { attempt }).result, [bank, attempt]);
  const timeUp = useCallback(() => take(bank, { do: "wait" }), [bank]);
  useLeaveWarning(useCallback(() => setDialog("leave"), []));

  const number = attempt.place - section.first + 1;
  const isLast = number === section.count;
  const isFlagged = attempt.flagged.includes(attempt.place);
  const goTo = (place: number): void => take(bank, { do: "go", place });
  const next = (): void => (isLast ? setDialog("overview") : goTo(attempt.place + 1));
  const back = number > 1 ? () => goTo(attempt.place - 1) : undefined;
  const flag = (): void => take(bank, { do: "flag" });
  useKeys({ enter: next, n: next, p: back, m: flag });

  function abandon(): void {
    go("/papers", { replace: true });
    act("keep", { name, value: null });
  }

  return (
    <div className="study">
      <div className="study-bar exam-bar">
        <IconButton icon="close" label="Leave the paper" onClick={() => setDialog("leave")} />
        <Timer secondsLeft={secondsLeft} onEnd={timeUp} />
        <IconButton icon="table" label="See all questions" onClick={() => setDialog("overview")} />
      </div>
      <Title text={attempt.title} isHidden />
      <Passage passage={question.passage} />
      <div key={attempt.place} className="pile grow">
        <QuestionHeading text={`Question ${number} of ${section.count}`} question={question} isAlone>
          <IconButton icon="flag" label="Flag to come back to" aria-pressed={isFlagged} onClick={flag} />
        </QuestionHeading>
        <Prompt question={question} />
        <Choices
          question={question}
          given={attempt.given[attempt.place] ?? null}
          onChange={(given) => take(bank, { do: "answer", given })}
        />
      </div>
      <div className="study-actions buttons side-by-side">
        <Button disabled={!back} onClick={back}>
          Back
        </Button>
        <Button look="main" onClick={next}>
          {isLast ? "Finish" : "Next"}
        </Button>
      </div>
      {dialog === "overview" && (
        <Overview
          attempt={attempt}
          section={section}
          onGo={goTo}
          onFinish={() => take(bank, { do: "finish" })}
          onClose={() => setDialog(null)}
        />
      )}
      {dialog === "leave" && (
        <Dialog title="Leave this paper?" onClose={() => setDialog(null)}>
          <p>Your answers are kept, but the clock keeps running while you are away.</p>
          <Button look="main" onClick={() => setDialog(null)}>
            Stay
          </Button>
          <Button onClick={() => go("/papers", { replace: true })}>Leave for now</Button>
          <Button look="bad" onClick={abandon}>
            Throw this paper away
          </Button>
        </Dialog>
      )}
    </div>
  );
}
